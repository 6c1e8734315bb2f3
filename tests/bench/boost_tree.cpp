// Asks Boost Graph for a uniform spanning tree of a 1000 x 1000 grid.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/random_spanning_tree.hpp>

#include <random>
#include <vector>

int main() // NOLINT(bugprone-exception-escape): a failure should end the benchmark
{
    const size_t side = 1000;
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
