import type { Vec3 } from "sightline";

export const point = (x = 0, y = 0, z = 0): Vec3 => ({ x, y, z });
export const distance = (a: Vec3, b: Vec3) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
export const angleBetween = (a: number, b: number) => Math.abs(((((a - b) % 360) + 540) % 360) - 180);

export function pointIn(row: (column: string) => number, prefix = ""): Vec3 {
    return point(row(`${prefix}x`), row(`${prefix}y`), row(`${prefix}z`));
}
