#include "level/scene/embree.h"

#include <new>
#include <stdexcept>
#include <string>

namespace sightline {
namespace {

/// Embree keeps the first error of each thread until it is read. A null device gives the error of `rtcNewDevice`.
void throwDeviceError(RTCDevice device) {
    switch (const RTCError error = rtcGetDeviceError(device)) {
    case RTC_ERROR_NONE:
        return;
    case RTC_ERROR_OUT_OF_MEMORY:
        throw std::bad_alloc();
    case RTC_ERROR_UNSUPPORTED_CPU:
        throw std::runtime_error("Embree, the ray tracing library, does not support this processor.");
    default:
        throw std::runtime_error("Embree, the ray tracing library, failed with error " + std::to_string(error) + ".");
    }
}

RTCDevice createDevice() {
    RTCDevice device = rtcNewDevice(nullptr);
    throwDeviceError(device);
    if (device == nullptr) {
        throw std::runtime_error("Embree, the ray tracing library, could not start.");
    }
    return device;
}

} // namespace

RTCDevice embreeDevice() {
    // The device is never released, because a scene may outlive the other statics.
    static RTCDevice device = createDevice();
    return device;
}

void checkEmbree() { throwDeviceError(embreeDevice()); }

void ReleaseEmbreeScene::operator()(RTCSceneTy* scene) const { rtcReleaseScene(scene); }

EmbreeScene newEmbreeScene() {
    EmbreeScene scene(rtcNewScene(embreeDevice()));
    checkEmbree();
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST); // Without it, rays slip between neighbouring triangles.
    return scene;
}

EmbreeGeometry newEmbreeGeometry(RTCGeometryType type) {
    EmbreeGeometry geometry(rtcNewGeometry(embreeDevice(), type), rtcReleaseGeometry);
    checkEmbree();
    return geometry;
}

void attachGeometry(RTCScene scene, const EmbreeGeometry& geometry, unsigned id) {
    checkEmbree();
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometryByID(scene, geometry.get(), id);
    checkEmbree();
}

void commitScene(RTCScene scene) {
    rtcCommitScene(scene);
    checkEmbree();
}

} // namespace sightline
