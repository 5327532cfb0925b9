#include "base/text/encoding.h"
#include "support/c_api.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace sightline {
namespace {

std::string wordBytes(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
            static_cast<char>(value >> 24U)};
}

std::string textBytes(const std::string& text) { return wordBytes(text.size()) + text; }
std::string floatBytes(float value) { return wordBytes(std::bit_cast<std::uint32_t>(value)); }

std::string chunkBytes(const std::string& tag, bool required, const std::string& payload) {
    return tag + wordBytes(required ? 1 : 0) + textBytes(payload);
}

std::string settingChunk(const std::string& key, float value) {
    return chunkBytes("SETS", true, wordBytes(1) + textBytes(key) + floatBytes(value));
}

/// Builds a data file by hand, from the layout in docs/formats.md.
std::string dataFile(const std::string& body, std::size_t format = 2) {
    return "SLDT" + wordBytes(format) + wordBytes(body.size()) + wordBytes(checksumOf(body)) + body;
}

std::string dataFixture(const char* format) {
    return readFile(sourcePath("tests/fixtures") / format / "courtyard.sldata").value();
}

/// Returns the status of loading, followed by the message.
QString loadOutcome(const std::string& bytes) {
    sl_data* data = nullptr;
    sl_error error{};
    const sl_status status = sl_data_load(bytes.data(), bytes.size(), &data, &error);
    sl_data_destroy(data);
    return (status == SL_OK ? "ok" : status == SL_NEWER_DATA ? "newer: " : "bad: ") + QString(error.message);
}

} // namespace

class RuntimeDataTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatDiffersFromTheDefaultsIsWritten() {
        QCOMPARE(formatRuntimeData({}), dataFile(""));
        RuntimeData data;
        data.settings.gun.damage = 7.0f;
        QCOMPARE(formatRuntimeData(data), dataFile(settingChunk("gun.damage", 7.0f)));
    }

    void anUnknownOptionalChunkIsSkipped() {
        const auto data = loadedByC(dataFile(chunkBytes("NOTE", false, "abc") + settingChunk("gun.damage", 7.0f)));
        QVERIFY(data);
        QCOMPARE(data->setup().settings.gun.damage, 7.0f);
    }

    void whatOnlyALaterReleaseWritesIsNamedAsNewer() {
        for (const auto& [body, words] :
             {std::pair(chunkBytes("RAIL", true, "abc"), "chunk \"RAIL\""),
              {settingChunk("gun.recoil", 1.0f), "setting \"gun.recoil\""},
              {settingChunk("cutout.mode", 5.0f), "choice for \"cutout.mode\""},
              {chunkBytes("ACTR", true, wordBytes(1) + textBytes("It") + wordBytes(99)), "kind of actor"}}) {
            const QString outcome = loadOutcome(dataFile(body));
            QVERIFY2(outcome.startsWith("newer: ") && outcome.contains(words), qPrintable(outcome));
        }
        VERIFY_CONTAINS(loadOutcome(dataFile("", 3)), "newer: ");
    }

    void malformedChunksAreRefused() {
        const std::string chunk = settingChunk("gun.damage", 7.0f);
        for (const auto& [body, words] : {std::pair(chunk + chunk, "duplicate \"SETS\""),
                                          {chunk.substr(0, chunk.size() - 1), "ends too soon"},
                                          {chunk + "xy", "ends too soon"},
                                          {chunkBytes("ENGN", true, wordBytes(1) + "x"), "unexpected bytes"},
                                          {settingChunk("cutout.mode", 1.5f), "whole number"},
                                          {settingChunk("gun.damage", -1.0f), "out of range"}}) {
            const QString outcome = loadOutcome(dataFile(body));
            QVERIFY2(outcome.startsWith("bad: ") && outcome.contains(words), qPrintable(outcome));
        }
    }

    void appendedBytesAreRefusedButZeroPaddingIsNot() {
        for (const char* format : {"format-1", "format-2"}) {
            const std::string good = dataFixture(format);
            QCOMPARE(loadOutcome(good), "ok");
            QCOMPARE(loadOutcome(good + std::string(9, '\0')), "ok");
            VERIFY_CONTAINS(loadOutcome(good + "junk"), "bad: there are 4 unexpected bytes");
            VERIFY_CONTAINS(loadOutcome(good + good), "unexpected bytes");
        }
        VERIFY_CONTAINS(loadOutcome(dataFile(dataFixture("format-1").substr(16) + "junk", 1)), "unexpected bytes");
    }

    void bothFormatsOfOneExportHoldTheSame() {
        RuntimeData first;
        RuntimeData second;
        QVERIFY(!parseRuntimeData(dataFixture("format-1"), first) &&
                !parseRuntimeData(dataFixture("format-2"), second));
        QVERIFY(!first.volumes.empty() && !first.actors.empty() && !first.upgrades.empty() && !first.bindings.empty());
        QCOMPARE(second.settings, first.settings);
        QCOMPARE(formatRuntimeData(second), formatRuntimeData(first));
    }

    void chunksMayComeInAnyOrder() {
        const std::string good = dataFixture("format-2");
        const std::size_t bindings = good.find("BIND");
        QVERIFY(bindings != std::string::npos);
        RuntimeData data;
        QVERIFY(!parseRuntimeData(dataFile(good.substr(bindings) + good.substr(16, bindings - 16)), data));
        QVERIFY(!data.bindings.empty());
    }
};

SIGHTLINE_SUITE(RuntimeDataTest)

} // namespace sightline

#include "runtime_data_test.moc"
