import { ObjectKind, type Capsule, type Collision, type Hit, type Ray, type Vec3 } from "sightline";
import * as THREE from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { MeshBVH, type ExtendedTriangle } from "three-mesh-bvh";

/** A capsule that is nearer than this to a surface touches it, in metres. */
const touching = 1e-4;
const maxSweepSteps = 16;

const vector = (from: Vec3) => new THREE.Vector3().copy(from);
const levelHit = (distance: number, point: Vec3, normal: Vec3): Hit => ({
    distance,
    point,
    normal,
    kind: ObjectKind.Level,
    object: 0,
});

function axisOf({ feet, radius, height }: Capsule): THREE.Line3 {
    return new THREE.Line3(
        vector(feet).setY(feet.y + radius),
        vector(feet).setY(feet.y + Math.max(height - radius, radius)),
    );
}

function boundsOf(axis: THREE.Line3, radius: number): THREE.Box3 {
    return new THREE.Box3(axis.start.clone(), axis.end.clone()).expandByScalar(radius + touching);
}

/** Returns a triangle's nearest point to an axis, the direction from there to the axis, and the distance. */
function separation(triangle: ExtendedTriangle, axis: THREE.Line3): Hit {
    const point = new THREE.Vector3();
    const normal = new THREE.Vector3();
    const distance = triangle.closestPointToSegment(axis, point, normal);
    return levelHit(distance, point, distance > 1e-9 ? normal.sub(point).normalize() : triangle.getNormal(normal));
}

/** The gap is a convex function of the distance travelled, so Newton's method never steps past the contact. */
function sweep(
    triangle: ExtendedTriangle,
    axis: THREE.Line3,
    radius: number,
    direction: THREE.Vector3,
    length: number,
): Hit | null {
    const moved = new THREE.Line3();
    for (let step = 1, travelled = 0; ; ++step) {
        moved.start.copy(axis.start).addScaledVector(direction, travelled);
        moved.end.copy(axis.end).addScaledVector(direction, travelled);
        const nearest = separation(triangle, moved);
        const gap = Math.max(nearest.distance - radius, 0);
        const closing = -direction.dot(nearest.normal);
        if (closing * (length - travelled) <= gap + touching) {
            return null;
        }
        if (gap <= touching || step === maxSweepSteps) {
            return { ...nearest, distance: travelled };
        }
        travelled += gap / closing;
    }
}

function parseTriangles(obj: string): MeshBVH | null {
    const mesh = new OBJLoader().parse(obj).children[0];
    return mesh instanceof THREE.Mesh ? new MeshBVH(mesh.geometry) : null;
}

/** The game's own physics, over the triangles of an export's collision.obj. */
export class LevelCollision implements Collision {
    #tree: MeshBVH | null;

    constructor(obj: string) {
        this.#tree = parseTriangles(obj);
    }

    reload(obj: string): void {
        this.#tree = parseTriangles(obj);
    }

    castRay({ origin, direction, length }: Ray): Hit | null {
        const ray = new THREE.Ray(vector(origin), vector(direction));
        const found = this.#tree?.raycastFirst(ray, THREE.DoubleSide, 0, length);
        if (!found?.face) {
            return null;
        }
        const { normal } = found.face;
        return levelHit(found.distance, found.point, normal.dot(direction) > 0 ? normal.negate() : normal);
    }

    sweepCapsule(capsule: Capsule, motion: Vec3): Hit | null {
        const axis = axisOf(capsule);
        const start = boundsOf(axis, capsule.radius);
        const direction = vector(motion).normalize();
        const length = vector(motion).length();
        let first: Hit | null = null;
        this.#forTrianglesIn(start.clone().translate(vector(motion)).union(start), (triangle) => {
            const hit = sweep(triangle, axis, capsule.radius, direction, length);
            if (hit && hit.distance < (first?.distance ?? Infinity)) {
                first = hit;
            }
        });
        return first;
    }

    overlapCapsule(capsule: Capsule): Hit | null {
        const axis = axisOf(capsule);
        let deepest: Hit | null = null;
        this.#forTrianglesIn(boundsOf(axis, capsule.radius), (triangle) => {
            const nearest = separation(triangle, axis);
            const depth = capsule.radius - nearest.distance;
            if (depth > (deepest?.distance ?? 0)) {
                deepest = { ...nearest, distance: depth };
            }
        });
        return deepest;
    }

    #forTrianglesIn(bounds: THREE.Box3, visit: (triangle: ExtendedTriangle) => void): void {
        this.#tree?.shapecast({ intersectsBounds: (box) => box.intersectsBox(bounds), intersectsTriangle: visit });
    }
}
