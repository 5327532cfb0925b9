// Serves the game and an export to this computer only. Any static file server can do the same.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
    options: { level: { type: "string" }, port: { type: "string", default: "8080" } },
    allowPositionals: true,
});
if (positionals.length !== 1) {
    console.error("Usage: npm start -- EXPORT_FOLDER [--level FILE.glb] [--port NUMBER]");
    process.exit(2);
}

// npm runs a script in the package's folder, and INIT_CWD is where the user typed the command.
const fromUser = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);
const exportFolder = fromUser(positionals[0] ?? "");
const gameFolder = fileURLToPath(new URL("..", import.meta.url));
const mediaTypes: Record<string, string> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".wasm": "application/wasm",
};

/** A parsed URL's path has no ".." left in it. It is not decoded, so it cannot leave these folders. */
function fileAt(path: string): string {
    if (path === "/level.glb" && values.level) {
        return fromUser(values.level);
    }
    if (path.startsWith("/export/")) {
        return join(exportFolder, path.slice("/export/".length));
    }
    return join(gameFolder, path === "/" ? "index.html" : path);
}

const server = createServer(async (request, response) => {
    try {
        const file = fileAt(new URL(request.url ?? "/", "http://localhost").pathname);
        const { ino, mtimeMs, size } = await stat(file);
        const body = request.method === "HEAD" ? undefined : await readFile(file);
        response.writeHead(200, {
            "Content-Type": mediaTypes[extname(file)] ?? "application/octet-stream",
            "Cache-Control": "no-store",
            ETag: `"${ino}-${mtimeMs}-${size}"`,
        });
        response.end(body);
    } catch {
        response.writeHead(404).end();
    }
});
server.listen(Number(values.port), "127.0.0.1", () => {
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
