#include "base/text/formula.h"

#include "base/text/encoding.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <muParser.h>

namespace sightline {

struct Formula::Parser {
    mu::Parser parser;
    std::vector<double> values;
};

Result<Formula> Formula::parse(std::string_view text) {
    Formula formula;
    formula.parser_ = std::make_shared<Parser>();
    auto& [parser, values] = *formula.parser_;
    try {
        parser.DefineNameChars("0123456789_.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        parser.DefineFun(
            "ceil", +[](double value) { return std::ceil(value); });
        parser.DefineFun(
            "floor", +[](double value) { return std::floor(value); });
        parser.DefineFun(
            "round", +[](double value) { return std::round(value); });
        parser.SetExpr(std::string(text.substr(text.starts_with('=') ? 1 : 0)));
        for (const auto& [name, unused] : parser.GetUsedVar()) {
            formula.names_.push_back(name);
        }
        values.resize(formula.names_.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            parser.DefineVar(formula.names_[index], &values[index]);
        }
        int results = 0;
        parser.Eval(results);
        if (results != 1) {
            return fail("", "", "a formula has one result. Write decimals with a point.");
        }
    } catch (const mu::ParserError& error) {
        if (error.GetCode() == mu::ecEMPTY_EXPRESSION || error.GetCode() == mu::ecUNEXPECTED_EOF ||
            error.GetPos() < 0) {
            return fail("", "", fmt::format("the formula {} is not complete.", inQuotes(text)));
        }
        return fail("", "",
                    fmt::format("the formula {} is not valid near character {}: {}", inQuotes(text),
                                std::min<std::size_t>(static_cast<std::size_t>(error.GetPos()) + 1, text.size()),
                                error.GetMsg()));
    }
    return formula;
}

double Formula::evaluate(std::span<const double> values) const {
    std::ranges::copy(values, parser_->values.begin());
    return parser_->parser.Eval();
}

} // namespace sightline
