const pollMilliseconds = 200;

function versionOf(response: Response): string | null {
    return response.headers.get("ETag") ?? response.headers.get("Last-Modified");
}

/** A file on the server that may be replaced while the game runs. */
export class WatchedFile {
    #version: string | null = null;

    constructor(readonly url: string) {}

    /** Returns null if the server has no such file. */
    async readIfPresent(): Promise<Uint8Array<ArrayBuffer> | null> {
        const response = await fetch(this.url, { cache: "no-store" });
        this.#version = versionOf(response);
        return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
    }

    async read(): Promise<Uint8Array<ArrayBuffer>> {
        const bytes = await this.readIfPresent();
        if (!bytes) {
            throw new Error(`${this.url} is missing. Export with --engine godot --collision.`);
        }
        return bytes;
    }

    async readText(): Promise<string> {
        return new TextDecoder().decode(await this.read());
    }

    /** Calls `onChange` whenever the file differs from the one that was last read. */
    async watch(onChange: () => Promise<void>, onError: (message: string) => void): Promise<never> {
        for (;;) {
            await new Promise((resume) => setTimeout(resume, pollMilliseconds));
            // The game goes on while the server is away.
            const head = await fetch(this.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
            if (head && versionOf(head) !== this.#version) {
                await onChange().catch((error: unknown) => onError(`Kept the old ${this.url}. ${String(error)}`));
            }
        }
    }
}
