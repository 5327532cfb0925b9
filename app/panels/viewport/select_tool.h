#pragma once

#include "model/workspace.h"
#include "panels/viewport/view_tool.h"

namespace sightline {

class Document;

/// Selects by click or rectangle, and drags handles: the gizmo's, a volume's, the circles' rims and the stand-in.
class SelectTool final : public ViewTool {
public:
    explicit SelectTool(Document& document) : document_(&document) {}

    [[nodiscard]] std::vector<Handle> handles(const Pointer& view) const;

    void press(const Pointer& pointer, bool adds) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool keyPress(int /*key*/) override { return false; }
    bool cancel() override;
    void drawOverlay(Overlay& overlay, const Pointer& pointer) const override;
    [[nodiscard]] QString status(const Pointer& pointer) const override;

private:
    struct Gesture {
        Pointer from;
        std::optional<Handle> handle; ///< This is `std::nullopt` for a rectangle selection.
        WorkState before;
        bool adds = false;
        bool moved = false;
        std::string statusText{};
    };

    void addProbeHandles(std::vector<Handle>& handles) const;
    void addStandInHandles(std::vector<Handle>& handles) const;
    void click(const Pointer& pointer, bool adds);

    Document* document_;
    std::optional<Gesture> gesture_;
};

} // namespace sightline
