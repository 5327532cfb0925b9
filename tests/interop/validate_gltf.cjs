// @ts-check
const fs = require("node:fs");
const validator = require("gltf-validator");

for (const file of process.argv.slice(2)) {
    validator.validateBytes(new Uint8Array(fs.readFileSync(file))).then(({ issues }) => {
        console.log(`${file}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
        if (issues.numErrors + issues.numWarnings > 0) {
            console.log(issues.messages.slice(0, 5));
            process.exitCode = 1;
        }
    });
}
