#include "base/text/encoding.h"

#include <QByteArray>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/utf8.h>

#include <QString>
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace sightline {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

/// Converts between two of ICU's charsets. An invalid sequence becomes U+FFFD.
std::optional<std::string> convertCharset(std::string_view bytes, const std::string& from, const std::string& to) {
    std::string converted(bytes.size(), '\0');
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (status == U_BUFFER_OVERFLOW_ERROR) { // After an overflow, ICU returns the size that it needs.
        status = U_ZERO_ERROR;
        const std::int32_t size =
            ucnv_convert(to.c_str(), from.c_str(), converted.data(), static_cast<std::int32_t>(converted.size()),
                         bytes.empty() ? "" : bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
        converted.resize(static_cast<std::size_t>(std::max(size, 0)));
    }
    return U_SUCCESS(status) != 0 ? std::optional(std::move(converted)) : std::nullopt;
}

/// Returns the Unicode charset that ICU's detector ranks highest, or Windows-1252 if it finds none. Its single-byte
/// candidates are ranked by letter frequency, which means nothing for a table of numbers, so they are ignored.
std::string detectCharset(std::string_view bytes) {
    constexpr std::size_t sampleSize = 1024;
    constexpr std::int32_t minUtf16Confidence = 30; // ICU gives 10 for any bytes at all, and 20 for one stray zero.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(std::min(bytes.size(), sampleSize)),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        std::string name = ucsdet_getName(match, &status);
        const bool isUtf16 = name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) >= minUtf16Confidence;
        // The detector sees only a sample and tolerates a few bad bytes, so all of the text must survive as UTF-8.
        if (isUtf16 || (name == "UTF-8" && convertCharset(bytes, name, name) == bytes)) {
            return name;
        }
    }
    return "windows-1252";
}

} // namespace

Result<std::string> decodeText(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("PK\x03\x04")) {
        return fail(file, "", "this is a workbook or an archive, not text. Save the sheet as CSV.");
    }
    const std::string charset = detectCharset(bytes);
    if (charset.starts_with("UTF-16")) {
        bytes.remove_suffix(bytes.size() % 2); // A tool may have appended a one-byte line ending.
    }
    const auto converted = convertCharset(bytes, charset, "UTF-8");
    if (!converted) {
        return fail(file, "", "the text cannot be converted from " + charset + ". Save it as UTF-8.");
    }
    std::string text = replaced(replaced(*converted, "\r\n", "\n"), "\r", "\n");
    while (text.starts_with(byteOrderMark)) {
        text.erase(0, byteOrderMark.size());
    }
    text.erase(text.find_last_not_of('\x1A') + 1); // Old Windows tools end a file with Ctrl+Z.
    if (text.find('\0') != std::string::npos) {
        return fail(file, "", "this is not a text file.");
    }
    if (const std::size_t marker = ("\n" + text).find("\n<<<<<<< "); marker != std::string::npos) {
        const auto line = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(marker), '\n') + 1;
        return fail(file, "line " + std::to_string(line), "there is a merge conflict here. Resolve it first.");
    }
    return text;
}

std::string encodeLike(std::string_view text, std::string_view original) {
    const std::string charset = detectCharset(original);
    std::string lines =
        original.find('\r') != std::string_view::npos ? replaced(text, "\n", "\r\n") : std::string(text);
    const std::string withBom = std::string(byteOrderMark) + lines;
    if (const auto bom = convertCharset(byteOrderMark, "UTF-8", charset);
        charset.starts_with("UTF") && bom && original.starts_with(*bom)) {
        return convertCharset(withBom, "UTF-8", charset).value_or(withBom);
    }
    return charset == "UTF-8" || isAscii(text) ? lines : withBom;
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string encodeBase64(std::string_view bytes) {
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64().toStdString();
}

std::string asValidUtf8(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), std::ssize(bytes)).toStdString();
}

std::string foldedName(std::string_view name) {
    return QString::fromUtf8(name.data(), std::ssize(name))
        .normalized(QString::NormalizationForm_D)
        .toCaseFolded()
        .toStdString();
}

std::string decodeBase64(std::string_view text) {
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text))).toStdString();
}

Result<std::string> readTextFile(const Path& path) {
    return readFile(path, maxTextFileSize).and_then([&](const std::string& bytes) {
        return decodeText(bytes, toUtf8(path));
    });
}

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\n", "\u00A0", "\u202F", "\u200B"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string inQuotes(std::string_view text) {
    std::size_t kept = std::min<std::size_t>(text.size(), 60);
    while (kept < text.size() && U8_IS_TRAIL(text[kept])) {
        ++kept;
    }
    return "\"" + std::string(text.substr(0, kept)) + (kept < text.size() ? "…\"" : "\"");
}

} // namespace sightline
