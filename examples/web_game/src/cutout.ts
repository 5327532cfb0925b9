import type { Camera } from "sightline";
import * as THREE from "three";

/** Adds the exported cutout to three.js materials. Shadows use other materials, so they stay whole. */
export class Cutout {
    readonly #source: string;
    /** The shaders declare their rows in the order in which the runtime gives them. */
    readonly #rows: THREE.Vector4[] = [];
    readonly #uniforms = {
        cutMode: { value: 0 },
        cutDither: { value: 0 },
        kneeLine: { value: 0 },
        thinActors: { value: 0 },
    };

    /** Takes the texts of cutout.glsl and cutout_subjects.glsl. */
    constructor(cutoutShader: string, subjectsShader: string) {
        this.#source = `${cutoutShader}\n${subjectsShader}`;
        for (const [name] of this.#source.matchAll(/(?<=^uniform vec4 )\w+/gm)) {
            const value = new THREE.Vector4();
            this.#rows.push(value);
            Object.assign(this.#uniforms, { [name]: { value } });
        }
    }

    /** The height at which a wall's stump ends. */
    get kneeLine(): number {
        return this.#uniforms.kneeLine.value;
    }

    update(camera: Camera): void {
        const { mode, dither, rows } = camera.cutout();
        const { kneeLine, thinActors } = camera.details();
        [...rows, ...camera.subjectCutout().rows].forEach((row, index) => this.#rows[index]?.fromArray(row));
        this.#uniforms.cutMode.value = mode;
        this.#uniforms.cutDither.value = dither;
        this.#uniforms.kneeLine.value = kneeLine;
        this.#uniforms.thinActors.value = thinActors;
    }

    /** Cuts a hole in a wall or a floor. */
    applyToLevel(material: THREE.Material): void {
        this.#extend(
            material,
            `
            vec3 face = normalize(cross(dFdx(place), dFdy(place))) * (gl_FrontFacing ? 1.0 : -1.0);
            float cut = max(cutAmountInWorld(place, face), cutSubjectsAmountInWorld(place, face));
            if (cut > cutDitherThreshold(gl_FragCoord.xy)) discard;
            outgoingLight = cutTinted(outgoingLight, cut);`,
        );
    }

    /** Thins an actor out where it covers the player. */
    applyToActor(material: THREE.Material): void {
        this.#extend(
            material,
            `
            vec3 smoothNormal = normal * mat3(viewMatrix);
            if (cutActorAmountInWorld(place, smoothNormal, thinActors) > cutDitherThreshold(gl_FragCoord.xy)) discard;`,
        );
    }

    /** Draws a solid flattened down to the knee line, which closes the top of its stump. */
    applyToCap(material: THREE.Material): void {
        this.#extend(
            material,
            `
            if (place.y < kneeLine - 0.001) discard;
            if (cutMode != cutFull || cutEye.w * (1.0 - cutGround.w) * cutConeAt(place, false) <= 0.0) discard;
            outgoingLight = cutTinted(diffuseColor.rgb * 0.4, 0.12);`,
            `
            place.y = min(place.y, kneeLine);
            gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);`,
        );
    }

    #extend(material: THREE.Material, fragmentCode: string, vertexCode = ""): void {
        const declarations = "varying vec3 place;\nuniform float kneeLine;\nuniform float thinActors;\n";
        material.customProgramCacheKey = () => fragmentCode;
        material.onBeforeCompile = (shader) => {
            Object.assign(shader.uniforms, this.#uniforms);
            shader.vertexShader =
                declarations +
                shader.vertexShader.replace(
                    "#include <project_vertex>",
                    `$&
                place = cameraPosition + mvPosition.xyz * mat3(viewMatrix);${vertexCode}`,
                );
            shader.fragmentShader =
                declarations +
                this.#source +
                shader.fragmentShader.replace("#include <opaque_fragment>", `${fragmentCode}\n$&`);
        };
    }
}
