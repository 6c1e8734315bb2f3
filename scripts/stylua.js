// Formats Lua files in place, or with --check names those that would change.
//
// StyLua's own package for Node is a library with no command. It is used because the build on
// conda-forge reads only Lua 5.1. The settings are those of .stylua.toml, which editors read.
const fs = require("fs");
const stylua = require("@johnnymorganz/stylua");

function format(text) {
    const config = stylua.Config.new();
    config.syntax = stylua.LuaVersion.Lua54;
    config.column_width = 100;
    config.indent_type = stylua.IndentType.Spaces;
    config.indent_width = 4;
    config.call_parentheses = stylua.CallParenType.None;
    return stylua.formatCode(text, config, undefined, stylua.OutputVerification.None);
}

const check = process.argv[2] === "--check";
for (const path of process.argv.slice(check ? 3 : 2)) {
    try {
        const text = fs.readFileSync(path, "utf8");
        const formatted = format(text);
        if (formatted !== text && check) {
            throw "not formatted; run scripts/dev format";
        } else if (formatted !== text) {
            fs.writeFileSync(path, formatted);
        }
    } catch (problem) {
        console.error(`${path}: ${problem}`);
        process.exitCode = 1;
    }
}
