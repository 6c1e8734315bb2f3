local test = require "test"

test.case("each plugin in the guide builds with pkg-config and conforms", function()
    local count = 0
    for code in test.read(test.source .. "/docs/writing-a-plugin.md"):gmatch "```c\n(.-)```" do
        count = count + 1
        test.write("guide.c", code)
        local line = "PKG_CONFIG_PATH=%s pkg-config --cflags mazefolio | "
            .. "xargs cc -std=c11 -O2 -Wall -Wextra -Werror -shared -fPIC guide.c -o guide.so"
        test.succeeds(line:format(test.quote(test.build .. "/lib/pkgconfig")))
        test.contains(test.mazefolio { "plugin", "check", "guide.so" }, "guide.so passes")
    end
    test.equal(count, 4)
end)
