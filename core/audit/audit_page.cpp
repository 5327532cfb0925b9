#include "audit/audit_page.h"

#include "audit/audit_json.h"
#include "audit/heat_colours.h"
#include "audit/storeys.h"
#include "base/text/encoding.h"
#include "base/text/numbers.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::string_view pageStyle =
    "body{font:15px/1.45 system-ui,sans-serif;margin:2em auto;padding:0 "
    "1em;max-width:78em;color:#1d2128;background:#fff}"
    "h2{margin:1.6em 0 0}p{margin:.4em 0}table{border-collapse:collapse;width:100%}"
    "td,th{text-align:left;vertical-align:top;padding:.3em .6em;border-top:1px solid "
    "#d8dbe0}td:not(:last-child){white-space:nowrap}"
    ".error{color:#b3261e;font-weight:600}.known,figcaption{color:#69707c}"
    "figure{display:inline-block;margin:.4em .8em .4em 0}svg{width:25em;max-width:100%;background:#f4f5f7}"
    "svg:only-child,figure:only-of-type svg{width:40em}path{shape-rendering:crispEdges}"
    "text{text-anchor:middle;dominant-baseline:central;fill:#fff}"
    "i{display:inline-block;width:1.4em;height:.8em;margin:0 .3em 0 .9em}";

std::string escapeHtml(std::string text) {
    for (const auto& [from, to] : {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
        text = replaced(text, from, to);
    }
    return text;
}

std::string cssColour(Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]); }

/// Returns one SVG path for the chosen cells, with a rectangle for each run of cells in a row.
template <class IsChosen>
std::string svgPath(const FloorMap& floor, const Storey& storey, Colour colour, const IsChosen& isChosen) {
    std::vector<std::pair<Column, int>> runs;
    for (const std::uint32_t cell : storey.cells) {
        if (const Column column = floor.cells()[cell].column; isChosen(cell)) {
            if (!runs.empty() && runs.back().first + Column{runs.back().second, 0} == column) {
                ++runs.back().second;
            } else {
                runs.emplace_back(column, 1);
            }
        }
    }
    std::string path;
    for (const auto& [start, length] : runs) {
        path += fmt::format("M{} {}h{}v1h-{}z", start.x, start.z, length, length);
    }
    return path.empty() ? path : fmt::format(R"(<path fill="{}" d="{}"/>)", cssColour(colour), path);
}

struct PageBuilder {
    const Audit& audit;
    const FloorMap& floor = *audit.floor;
    std::vector<Storey> storeys = splitIntoStoreys(floor);
    std::string page{};
    Eigen::AlignedBox2i gridBounds{};

    void addFloors() {
        constexpr int shades = 6;
        page += R"(<svg style="display:none"><defs>)";
        for (std::size_t index = 0; index < storeys.size(); ++index) {
            const Storey& storey = storeys[index];
            page += fmt::format(R"(<g id="storey{}">)", index);
            for (int shade = 0; shade < shades; ++shade) {
                const auto grey = static_cast<std::uint8_t>(150 + 12 * shade);
                page +=
                    svgPath(floor, storey,
                            {grey, static_cast<std::uint8_t>(grey + 6), static_cast<std::uint8_t>(grey + 14), 255},
                            [&](std::uint32_t cell) {
                                return static_cast<int>(linearStep(storey.low, std::max(storey.high, storey.low + 3.0f),
                                                                   floor.cells()[cell].feet.y()) *
                                                        (shades - 0.5f)) == shade;
                            });
            }
            page += "</g>";
        }
        page += "</defs></svg>\n";
        for (const FloorCell& cell : floor.cells()) {
            gridBounds.extend(Eigen::Vector2i(cell.column.x, cell.column.z));
        }
    }

    /// Adds a storey's map, with the rule's heat and numbered findings. Without a rule it shows only the floor.
    void addMap(std::size_t index, const std::vector<float>& heat, std::optional<AuditRule> rule) {
        const Storey& storey = storeys[index];
        const int markerRadius = gridBounds.sizes().maxCoeff() / 40 + 1;
        std::string overlay;
        if (rule) {
            for (std::size_t band = 0; band < heatColours.size(); ++band) {
                overlay += svgPath(floor, storey, heatColours[band], [&](std::uint32_t cell) {
                    return heat[cell] > 0.0f && heatColourIndex(heat[cell]) == band;
                });
            }
        }
        for (std::size_t number = audit.findings.size(); number > 0; --number) {
            const Finding& finding = audit.findings[number - 1];
            if (finding.rule == rule && finding.status == FindingStatus::Open &&
                finding.standPosition.y() >= storey.low && finding.standPosition.y() <= storey.high) {
                const Column at = columnAt(finding.standPosition, floor.spacing());
                overlay += fmt::format(
                    R"(<a href="#finding{0}"><circle cx="{1}" cy="{2}" r="{3}" fill="#1d2128"/><text x="{1}" y="{2}" font-size="{4:.1f}">{0}</text></a>)",
                    number, at.x, at.z, markerRadius, 1.2 * markerRadius);
            }
        }
        if (!rule || !overlay.empty()) {
            page += fmt::format(
                R"(<figure><svg viewBox="{} {} {} {}"><use href="#storey{}"/>{}</svg><figcaption>Height {} to {} m. {} m wide, seen from above with −Z at the top.</figcaption></figure>)"
                "\n",
                gridBounds.min().x() - markerRadius, gridBounds.min().y() - markerRadius,
                gridBounds.sizes().x() + 2 * markerRadius + 1, gridBounds.sizes().y() + 2 * markerRadius + 1, index,
                overlay, formatRounded(storey.low, 1), formatRounded(storey.high, 1),
                formatRounded(static_cast<float>(gridBounds.sizes().x() + 1) * floor.spacing(), 0));
        }
    }

    void addRule(const Rule& rule) {
        std::string rows;
        for (std::size_t number = 0; const Finding& finding : audit.findings) {
            const bool isOpen = finding.status == FindingStatus::Open;
            ++number;
            if (finding.rule == rule.kind && finding.status != FindingStatus::InBaseline) {
                rows += fmt::format(
                    R"(<tr id="finding{0}"><td>{0}</td><td class="{1}">{2}</td><td>{3}, yaw {4}{5}</td><td>{6} m²</td><td>{7}</td></tr>)"
                    "\n",
                    number, isOpen ? nameOf(finding.severity) : "known", isOpen ? nameOf(finding.severity) : "accepted",
                    vectorText(finding.position), formatRounded(finding.yaw, 1), finding.runs ? ", running" : "",
                    formatRounded(finding.area, 0),
                    escapeHtml(finding.fullMessage() + (isOpen ? "" : " Accepted: " + finding.reason)));
            }
        }
        page += fmt::format("<h2>{}</h2>\n<p>{}</p>\n", nameOf(rule.kind), escapeHtml(rule.meaning));
        if (rows.empty()) {
            page += fmt::format(R"(<p class="known">{}</p>)"
                                "\n",
                                rule.configuredSeverity(audit.scenario->project.audit) == Severity::Off
                                    ? "This rule is turned off."
                                    : "No findings.");
            return;
        }
        page += fmt::format("<div><p>{}:", rule.heatMeaning);
        for (std::size_t each = 0; each < heatColours.size(); ++each) {
            page += fmt::format(R"(<i style="background:{}"></i>{})", cssColour(heatColours[each]), heatLabels[each]);
        }
        page += "</p>\n";
        const std::vector<float> heat = audit.heatValues(rule.kind);
        for (std::size_t index = 0; index < storeys.size(); ++index) {
            addMap(index, heat, rule.kind);
        }
        page += "</div><table><tr><th>#</th><th>Severity</th><th>Position</th><th>Area</th><th>Finding</th></tr>\n" +
                rows + "</table>\n";
    }
};

} // namespace

std::string auditHtmlReport(const Audit& audit, const std::string& title) {
    PageBuilder builder{audit};
    builder.page =
        fmt::format("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
                    "content=\"width=device-width\"><title>Audit of "
                    "{0}</title>\n<style>{1}</style></head><body>\n<h1>Audit of {0}</h1>\n<p>{2}</p>\n",
                    escapeHtml(title), pageStyle, auditSummary(audit));
    builder.addFloors();
    for (const Rule& rule : auditRules()) {
        builder.addRule(rule);
    }
    builder.page += "<h2>Reachable floor</h2>\n<p>Higher floor is drawn lighter.</p>\n<div>";
    for (std::size_t index = 0; index < builder.storeys.size(); ++index) {
        builder.addMap(index, {}, std::nullopt);
    }
    return builder.page + "</div></body></html>\n";
}

} // namespace sightline
