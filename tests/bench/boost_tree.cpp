// Times nothing itself: it asks Boost Graph for a uniform spanning tree of an N x N grid.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/random_spanning_tree.hpp>

#include <cstdlib>
#include <random>
#include <vector>

int main(int count, char **arguments)
{
    size_t side = count > 1 ? std::strtoul(arguments[1], nullptr, 10) : 1000;
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> grid(side * side);
    for (size_t cell = 0; cell < side * side; cell++) {
        if (cell % side + 1 < side)
            boost::add_edge(cell, cell + 1, grid);
        if (cell / side + 1 < side)
            boost::add_edge(cell, cell + side, grid);
    }
    std::mt19937 random(1);
    std::vector<size_t> parents(side * side);
    boost::random_spanning_tree(grid, random,
                                boost::root_vertex(size_t{0}).predecessor_map(parents.data()));
    return parents.back() < side * side ? 0 : 1;
}
