import { ObjectFlag, type Data } from "sightline";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Cutout } from "./cutout.js";

type Part = THREE.Mesh<THREE.BufferGeometry, THREE.MeshStandardMaterial>;

/** The meshes of one glTF file, drawn with the cutout. */
export class Scenery extends THREE.Group {
    #parts: Part[] = [];
    #caps: { cap: THREE.Mesh; bounds: THREE.Box3 }[] = [];

    /** Only closed solids can have caps on their stumps. Props are, and a level's meshes may not be. */
    constructor(
        private readonly data: Data,
        private readonly cutout: Cutout,
        private readonly isSolid: boolean,
    ) {
        super();
    }

    /** Replaces the meshes with those of a .glb file, or with none. */
    async load(glb: Uint8Array<ArrayBuffer> | null): Promise<void> {
        const scene = glb ? (await new GLTFLoader().parseAsync(glb.buffer, "")).scene : new THREE.Group();
        this.#parts.forEach((part) => part.geometry.dispose());
        this.#parts = [];
        this.#caps = [];
        this.clear().add(scene);
        scene.traverse((object) => {
            if (object instanceof THREE.Mesh) {
                this.#parts.push(object as Part);
            }
        });
        this.#parts.forEach((part) => this.#dress(part));
    }

    update(): void {
        const { kneeLine } = this.cutout;
        for (const { cap, bounds } of this.#caps) {
            cap.visible = bounds.min.y < kneeLine && kneeLine < bounds.max.y;
        }
    }

    #dress(part: Part): void {
        // The loader changes names, and keeps the file's own in userData. A mesh with several materials is a group.
        const flags = this.data.objectFlags(String(part.userData.name ?? part.parent?.userData.name ?? ""));
        part.visible = (flags & ObjectFlag.NotDrawn) === 0;
        part.castShadow = part.receiveShadow = true;
        part.material = part.material.clone();
        part.material.metalness = 0; // With no environment to reflect, metal would be black.
        part.material.shadowSide = THREE.BackSide;
        if (flags & ObjectFlag.NeverCut) {
            return;
        }
        this.cutout.applyToLevel(part.material);
        if (this.isSolid) {
            part.material.side = THREE.FrontSide;
            const cap = new THREE.Mesh(part.geometry, new THREE.MeshBasicMaterial({ color: part.material.color }));
            this.cutout.applyToCap(cap.material);
            this.#caps.push({ cap, bounds: new THREE.Box3().setFromObject(part) });
            part.add(cap);
        }
    }
}
