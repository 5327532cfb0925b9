// Turns the binding's layouts and constants into static assertions, which Clang checks against sightline.h.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as enums from "../../../../bindings/web/dist/enums.js";
import { float, type Layout } from "../../../../bindings/web/dist/layout.js";
import * as structs from "../../../../bindings/web/dist/structs.js";
import { header, root } from "./workspace.js";

const snakeCase = (name: string) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
const namesIn = (pattern: RegExp, text = header) => [...text.matchAll(pattern)].map(([name]) => name).sort();

function assertInC(claims: string[]): void {
    const input = claims.map((claim) => `_Static_assert(${claim}, "");\n`).join("");
    const options = [
        "--target=wasm32",
        "-ffreestanding",
        "-fsyntax-only",
        "-include",
        `${root}/core/runtime/sightline.h`,
    ];
    execFileSync(`clang${process.env.CLANG_SUFFIX ?? ""}`, [...options, "-xc", "-"], { input });
}

/** These fields stand for two in C: a flag or a count, and then the value. */
const leadingFields: Record<string, string> = {
    "sl_camera_details.lock_target": "is_locked_on",
    "sl_shot.hit": "has_hit",
    "sl_shot.segments": "segment_count",
    "sl_game_input.aim": "has_aim",
    "sl_tick.events": "event_count",
    "sl_tick.shot": "fired",
};

test("every struct has the header's layout", () => {
    const layouts = Object.entries(structs).map(([name, layout]) => [`sl_${snakeCase(name)}`, layout] as const);
    assert.deepEqual(
        ["sl_allocator", ...layouts.map(([name]) => name)].sort(),
        namesIn(/(?<=typedef struct )\w+(?= \{)/g),
    );
    const isFloat = (layout: Layout<unknown>) => Number(layout === float);
    assertInC(
        layouts.flatMap(([type, { size, fields }]) => [
            `sizeof(${type}) == ${size}`,
            ...fields.flatMap(({ name, offset, layout }) => {
                const field = snakeCase(name);
                const value = `((${type}*)0)->${field}`;
                return [
                    `offsetof(${type}, ${leadingFields[`${type}.${field}`] ?? field}) == ${offset}`,
                    `offsetof(${type}, ${field}) + sizeof(${value}) == ${offset + layout.size}`,
                    `_Generic(${value}, float: 1, default: 0) == ${isFloat(layout)}`,
                ];
            }),
        ]),
    );
});

const enumPrefixes: Record<string, string> = {
    Status: "",
    ObjectKind: "Object",
    ObjectFlag: "Flag",
    ActorKind: "Actor",
    PlayerState: "State",
    ArmAction: "Arm",
    SubjectRole: "Subject",
    TraceKind: "Trace",
    EventKind: "Event",
    TurtlePhase: "Turtle",
    LineKind: "Line",
};

test("every constant has the header's value", () => {
    const constants = Object.entries(enums)
        .flatMap(([name, value]): [string, unknown][] =>
            typeof value === "number"
                ? [[name, value]]
                : Object.entries(value).map(([member, number]) => [(enumPrefixes[name] ?? name) + member, number]),
        )
        .filter(([, value]) => typeof value === "number")
        .map(([name, value]) => [`SL_${snakeCase(name).toUpperCase()}`, value] as const);
    const inHeader = namesIn(/\bSL_\w+/g, namesIn(/enum \{[^}]*\}/g).join());
    assert.deepEqual(constants.map(([name]) => name).sort(), [...inHeader, "SL_VERSION_NUMBER"].sort());
    assertInC(constants.map(([name, value]) => `${name} == ${String(value)}`));
});
