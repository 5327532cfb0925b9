#include "base/text/workbook_package.h"

#include "base/text/encoding.h"

#include <QXmlStreamReader>
#include <QtEndian>
#include <algorithm>
#include <fmt/format.h>
#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>
#include <stdexcept>

namespace sightline {
namespace {

/// Builds a zip file of uncompressed entries. They have no checksums, which Orcus does not read.
class PlainZip {
public:
    void add(std::string_view name, std::string_view content) {
        const std::string sizes =
            std::string(14, '\0') + number(content.size(), 4) + number(content.size(), 4) + number(name.size(), 4);
        directory_ += fmt::format("PK\1\2{}{}{}{}{}", number(0, 2), sizes, std::string(10, '\0'),
                                  number(entries_.size(), 4), name);
        entries_ += fmt::format("PK\3\4{}{}{}", sizes, name, content);
        ++count_;
    }

    [[nodiscard]] std::string bytes() const {
        return fmt::format("{}{}PK\5\6{}{}{}{}{}{}", entries_, directory_, number(0, 4), number(count_, 2),
                           number(count_, 2), number(directory_.size(), 4), number(entries_.size(), 4), number(0, 2));
    }

private:
    static std::string number(std::size_t value, std::size_t size) {
        std::string text(4, '\0');
        qToLittleEndian(static_cast<std::uint32_t>(value), text.data());
        return text.substr(0, size);
    }

    std::string entries_;
    std::string directory_;
    std::size_t count_ = 0;
};

/// Joins the contents of a cell's `<t>` and `<v>` elements, still escaped.
std::string textInCell(std::string_view cell) {
    std::string text;
    for (std::size_t at = cell.find("</"); at != std::string_view::npos; at = cell.find("</", at + 1)) {
        if (cell.substr(at).starts_with("</t>") || cell.substr(at).starts_with("</v>")) {
            const std::size_t start = cell.rfind('>', at) + 1;
            text += cell.substr(start, at - start);
        }
    }
    return text;
}

/// Makes each cell that holds its own text look like a formula with that text as its result.
std::string withTextsAsResults(std::string_view sheet) {
    std::string changed;
    while (true) {
        const std::size_t start = sheet.find("<c ");
        const std::size_t close = sheet.find('>', start);
        if (close == std::string_view::npos) {
            return changed.append(sheet);
        }
        std::string head(sheet.substr(start, close + 1 - start));
        for (const char* type : {R"( t="inlineStr")", R"( t="e")"}) {
            head = replaced(head, type, R"( t="str")");
        }
        const bool holdsText = head.find(R"( t="str")") != std::string::npos && !head.ends_with("/>");
        const std::size_t end = holdsText ? std::min(sheet.find("</c>", close), sheet.size()) : close + 1;
        changed.append(sheet.substr(0, start)).append(head);
        if (const std::string text = textInCell(sheet.substr(close, end - close)); !text.empty()) {
            changed += fmt::format("<f>0</f><v>{}</v>", text);
        }
        sheet.remove_prefix(end);
    }
}

/// Orcus aborts the program on some XML that is cut short.
void requireWellFormed(std::string_view name, const std::string& xml) {
    QXmlStreamReader reader(QByteArray::fromRawData(xml.data(), std::ssize(xml)));
    while (!reader.atEnd()) {
        reader.readNext();
    }
    if (reader.hasError()) {
        throw std::runtime_error(fmt::format("{} is not valid XML", name));
    }
}

std::string rewrittenPart(std::string_view name, const std::string& content) {
    if (name == "content.xml") {
        return replaced(replaced(content, R"(value-type="percentage")", R"(value-type="float")"),
                        R"(value-type="currency")", R"(value-type="float")");
    }
    if (name.ends_with(".rels")) {
        return replaced(content, R"(Target="/xl/)", name.starts_with("xl/") ? R"(Target=")" : R"(Target="xl/)");
    }
    return name.starts_with("xl/worksheets/") ? withTextsAsResults(content) : content;
}

} // namespace

std::size_t unpackedSize(std::string_view zip) {
    constexpr std::string_view entry = "PK\1\2";
    constexpr std::size_t sizeOffset = 24;
    std::size_t total = 0;
    for (std::size_t at = zip.find(entry); at != std::string_view::npos && at + sizeOffset + 4 <= zip.size();
         at = zip.find(entry, at + 1)) {
        total += qFromLittleEndian<std::uint32_t>(zip.data() + at + sizeOffset);
    }
    return total;
}

std::string repackForOrcus(std::string_view zip) {
    orcus::zip_archive_stream_blob stream(reinterpret_cast<const std::uint8_t*>(zip.data()), zip.size());
    orcus::zip_archive archive(&stream);
    archive.load();
    PlainZip repacked;
    bool hasMainPart = false;
    for (std::size_t index = 0; index < archive.get_file_entry_count(); ++index) {
        const std::string_view name = archive.get_file_entry_name(index);
        // What a sheet links to is its tables, drawings and comments.
        if (std::vector<unsigned char> bytes; (name.ends_with(".xml") || name.ends_with(".rels")) &&
                                              !name.starts_with("xl/worksheets/_rels") &&
                                              archive.read_file_entry(name, bytes)) {
            const std::string content(bytes.begin(), std::ranges::find(bytes, 0));
            requireWellFormed(name, content);
            repacked.add(name, rewrittenPart(name, content));
            hasMainPart = hasMainPart || name == "content.xml" || name == "[Content_Types].xml";
        }
    }
    if (!hasMainPart) {
        throw std::runtime_error("its main part is missing");
    }
    return repacked.bytes();
}

} // namespace sightline
