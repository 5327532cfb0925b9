#pragma once

#include "base/result.h"

#include <memory>
#include <span>
#include <string_view>

namespace sightline {

/// Arithmetic over named numbers, such as `ceil(health / Upgrade.Sword.Damage)`. Errors give the place in the text.
class Formula {
public:
    [[nodiscard]] static Result<Formula> parse(std::string_view text);

    /// Returns the names that it uses, as they were written.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// `values` is in the order of `names`. Copies of a formula share their parser, so use them on one thread.
    [[nodiscard]] double evaluate(std::span<const double> values) const;

private:
    struct Parser;

    std::shared_ptr<Parser> parser_;
    std::vector<std::string> names_;
};

} // namespace sightline
