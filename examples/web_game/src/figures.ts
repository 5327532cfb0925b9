import { ActorKind, type Capsule } from "sightline";
import * as THREE from "three";
import type { Cutout } from "./cutout.js";
import type { Play } from "./play.js";

const playerColour = 0xffa82e;
const actorColours: Record<ActorKind, number> = {
    [ActorKind.Target]: 0xd9534f,
    [ActorKind.Pickup]: 0x4fa3d9,
    [ActorKind.Boulder]: 0x8a8580,
    [ActorKind.Turtle]: 0x5c9e58,
};

class Figure extends THREE.Mesh<THREE.CapsuleGeometry, THREE.MeshLambertMaterial> {
    constructor() {
        super(new THREE.CapsuleGeometry(), new THREE.MeshLambertMaterial());
        this.castShadow = true;
    }

    show({ feet, radius, height }: Capsule, colour: number): void {
        const middle = Math.max(height - 2 * radius, 0);
        if (this.geometry.parameters.radius !== radius || this.geometry.parameters.height !== middle) {
            this.geometry.dispose();
            this.geometry = new THREE.CapsuleGeometry(radius, middle, 6, 16);
        }
        this.position.set(feet.x, feet.y + radius + middle / 2, feet.z);
        this.material.color.set(colour);
        this.material.emissive.set(colour).multiplyScalar(0.2);
    }
}

/** The player and the actors, each drawn as its capsule. */
export class Figures extends THREE.Group {
    readonly #player = new Figure();
    readonly #actors: Figure[] = [];

    constructor(private readonly cutout: Cutout) {
        super();
        this.add(this.#player);
    }

    update({ data, game }: Play): void {
        const body = {
            feet: game.player().feet,
            radius: data.get("character.radius"),
            height: data.get("character.height"),
        };
        this.#player.show(body, playerColour);
        for (let index = 0; index < data.actors.count; ++index) {
            const figure = (this.#actors[index] ??= this.#addActor());
            const actor = game.actor(index);
            figure.visible = actor !== null && (actor.kind !== ActorKind.Target || actor.health > 0);
            if (actor) {
                figure.show(actor.body, actorColours[actor.kind]);
            }
        }
    }

    #addActor(): Figure {
        const figure = new Figure();
        this.cutout.applyToActor(figure.material);
        this.add(figure);
        return figure;
    }
}
