#include "support/parser_checks.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* parser = std::getenv("SIGHTLINE_PARSER");
    if (const std::string fault =
            sightline::checkParser(parser != nullptr ? parser : "", {reinterpret_cast<const char*>(bytes), size});
        !fault.empty()) {
        std::fprintf(stderr, "%s\n", fault.c_str());
        std::abort();
    }
    return 0;
}
