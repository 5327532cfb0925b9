// The files and programs that `run` provides. Relative paths start at its work folder.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export function setting(name: string): string {
    const value = process.env[name];
    if (!value) {
        throw new Error(`${name} is not set. Start the tests with tests/interop/web/run.`);
    }
    return value;
}

export const root = setting("SIGHTLINE_ROOT");
export const sample = `${root}/resources/sample/courtyard.sightline`;
export const wasm = readBytes("bindings/web/dist/sightline.wasm");
export const header = readFileSync(`${root}/core/runtime/sightline.h`, "utf8").replace(/\/\*.*?\*\//gs, "");

export function readBytes(file: string): Uint8Array<ArrayBuffer> {
    return new Uint8Array(readFileSync(file) as Iterable<number>);
}

export function runEditor(...words: string[]): string {
    return execFileSync(setting("SIGHTLINE"), words, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Each edit is KEY=VALUE. Returns the export's revision. */
export function exportProject(project: string, folder: string, ...edits: string[]): string {
    runEditor(
        "export",
        project,
        "--engine",
        "godot",
        "--collision",
        "-o",
        folder,
        ...edits.flatMap((edit) => ["--set", edit]),
    );
    return (JSON.parse(readFileSync(`${folder}/settings.json`, "utf8")) as { revision: string }).revision;
}

/** Returns a function for each row, which gives the number in a column. */
export function parseCsv(text: string): ((column: string) => number)[] {
    const [names = [], ...rows] = text
        .trim()
        .split("\n")
        .map((line) => line.split(","));
    return rows.map((cells) => (column) => Number(cells[names.indexOf(column)]));
}
