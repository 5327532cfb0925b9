// The holes for up to three subjects besides the player. Include it after the cutout, whose functions it uses.

// From subjectUniforms(). Each subject's rows mean what the player's do.
uniform vec4 cutAxis1;
uniform vec4 cutPlane1;
uniform vec4 cutBody1;
uniform vec4 cutCone1;
uniform vec4 cutGround1;
uniform vec4 cutAxis2;
uniform vec4 cutPlane2;
uniform vec4 cutBody2;
uniform vec4 cutCone2;
uniform vec4 cutGround2;
uniform vec4 cutAxis3;
uniform vec4 cutPlane3;
uniform vec4 cutBody3;
uniform vec4 cutCone3;
uniform vec4 cutGround3;
uniform vec4 cutOthers; // The openness of each hole, which is 0 if it is not used.

float cutHoleAmount(vec3 place, vec3 normal, vec4 axis, vec4 plane, vec4 body, vec4 cone, vec4 ground) {
    vec3 offset = place - cutEye.xyz;
    bool slopesToBody = dot(normal, vec3(body.x, ground.z - cutEye.y, body.z) - offset) > 0.0;
    bool isGround = place.y < ground.z ? abs(normal.y) > 0.64 : normal.y > 0.64 && slopesToBody;
    float narrowing = cutMode != cutFull ? 0.0 : isGround ? 1.0 : ground.w;
    bool isBefore = cutMode == cutConeOnly || dot(offset, plane.xyz) > plane.w;
    bool isCut = isBefore && (cutMode != cutFull || place.y > cone.w);
    return isCut ? mix(cutWideConeOf(offset, axis, cone), cutTightConeOf(offset, body, ground), narrowing) : 0.0;
}

// Use the larger of this and cutAmount.
float cutSubjectsAmount(vec3 place, vec3 normal) {
    vec3 cones = vec3(0.0, 0.0, 0.0);
    if (cutOthers.x > 0.0) {
        cones.x = cutHoleAmount(place, normal, cutAxis1, cutPlane1, cutBody1, cutCone1, cutGround1);
    }
    if (cutOthers.y > 0.0) {
        cones.y = cutHoleAmount(place, normal, cutAxis2, cutPlane2, cutBody2, cutCone2, cutGround2);
    }
    if (cutOthers.z > 0.0) {
        cones.z = cutHoleAmount(place, normal, cutAxis3, cutPlane3, cutBody3, cutCone3, cutGround3);
    }
    vec3 amounts = cutOthers.xyz * cones * clamp(1.0 + (cones - cutBlotch(place)) * 4.0, 0.0, 1.0);
    return max(amounts.x, max(amounts.y, amounts.z));
}
