#pragma once

#include "model/workspace.h"
#include "panels/viewport/view_tool.h"

namespace sightline {

class Document;

/// Creates objects on the floor with the workspace's tool. Most are dragged out. Outlines and lines are clicked point
/// by point.
class DrawTool final : public ViewTool {
public:
    explicit DrawTool(Document& document) : document_(&document) {}

    void press(const Pointer& pointer, bool adds) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool keyPress(int key) override;
    bool cancel() override;
    void drawOverlay(Overlay& overlay, const Pointer& pointer) const override;
    [[nodiscard]] QString status(const Pointer& pointer) const override;

private:
    struct Drag {
        Vec3 from;
        Vec2 pressedAt;
        std::uint32_t id = newId();
        ObjectRef made{};
    };

    [[nodiscard]] const Tool& tool() const;
    [[nodiscard]] bool isPointByPoint() const;
    /// Returns whether the points make a path of the selected volume, which does not close.
    [[nodiscard]] bool isOpenPath() const;
    [[nodiscard]] Vec3 floorAt(const Pointer& pointer) const;

    void addPoint(const Pointer& pointer);
    void frameActorAt(const Pointer& pointer, bool picksMore);
    void finishPoints();
    void finish(const std::optional<ObjectRef>& made);

    Document* document_;
    std::optional<Drag> stroke_;
    std::vector<Vec3> points_;
};

} // namespace sightline
