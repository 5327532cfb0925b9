#include "level/animation/clip_names.h"

#include "base/file.h"

#include <algorithm>
#include <vector>

namespace sightline {
namespace {

using ClipWords = std::vector<std::string>;

/// Splits at punctuation, digits and capitals, so that "MM_JumpStart2" gives "mm", "jump" and "start".
ClipWords wordsOfClipName(std::string_view name) {
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    ClipWords words{""};
    for (std::size_t index = 0; index < name.size(); ++index) {
        const bool isLetter = isUpper(name[index]) || isLower(name[index]);
        const bool startsWord = index > 0 && isUpper(name[index]) &&
                                (isLower(name[index - 1]) || (index + 1 < name.size() && isLower(name[index + 1])));
        if (!isLetter || startsWord) {
            words.emplace_back();
        }
        if (isLetter) {
            words.back() += lowerCase(name.substr(index, 1));
        }
    }
    std::erase(words, "");
    return words;
}

/// The phrases that name each motion, best first.
constexpr ByMotion<std::string_view> motionPhrases{
    {"idle,idling,stand,standing,breathing,wait", "walk,walking", "run,running,jog,jogging,sprint,sprinting",
     "jump start,jump up,jumping up,jump begin,jump takeoff,jump,jumping,leap",
     "fall,falling idle,falling,jump loop,jump idle,in air,jump air,airborne,midair,air,jump down",
     "dash,dashing,dodge,dodging,roll,rolling,evade,slide",
     "glide,gliding,glider,fly,flying,hover,hovering,soar,parachute,skydive,skydiving,float,floating"}};

/// These words do not make a clip any less plain.
constexpr std::string_view neutralWords = "loop cycle fwd forward forwards f n in place inplace ip anim animation "
                                          "action armature mm mf humanoid unarmed default normal standard";

/// These words mark a variant or a transition that is no use as the motion itself.
constexpr std::string_view variantWords =
    "back backward backwards bwd left right strafe side turn turning pivot stop start end enter exit to land landing "
    "recovery "
    "crouch crouched crouching crawl prone sit sitting lie swim swimming climb climbing hang hanging ladder wall "
    "death die dying dead hit attack shoot kick punch additive";

bool holdsWord(const ClipWords& words, const std::string& word) {
    return std::ranges::find(words, word) != words.end();
}

/// Returns how far a name is from the plainest name for a motion, or `std::nullopt` if it does not name that motion.
std::optional<int> distanceFromMotion(const ClipWords& words, Motion motion) {
    static const ClipWords neutral = wordsOfClipName(neutralWords);
    static const ClipWords variants = wordsOfClipName(variantWords);
    constexpr int costOfExtraWord = 4;
    const auto namesOtherMotion = [&](const std::string& word) {
        return motion == Motion::Idle && std::ranges::any_of(allMotions, [&](Motion other) {
                   return other != motion && holdsWord(wordsOfClipName(motionPhrases[other]), word) && word != "in";
               });
    };
    std::string_view phrases = motionPhrases[motion];
    for (int rank = 0; !phrases.empty(); ++rank) {
        const std::string_view text = phrases.substr(0, phrases.find(','));
        phrases.remove_prefix(std::min(text.size() + 1, phrases.size()));
        const ClipWords phrase = wordsOfClipName(text);
        if (std::ranges::search(words, phrase).empty()) {
            continue;
        }
        ClipWords extra = words;
        std::erase_if(extra,
                      [&](const std::string& word) { return holdsWord(phrase, word) || holdsWord(neutral, word); });
        if (std::ranges::none_of(
                extra, [&](const std::string& word) { return holdsWord(variants, word) || namesOtherMotion(word); })) {
            return rank + costOfExtraWord * static_cast<int>(extra.size());
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::size_t> matchClip(std::span<const std::string> names, Motion motion) {
    std::optional<std::size_t> best;
    int nearest = 0;
    for (std::size_t index = 0; index < names.size(); ++index) {
        // Blender puts the armature's name before a bar, and Godot the library's before a slash.
        const ClipWords words =
            wordsOfClipName(std::string_view(names[index]).substr(names[index].find_last_of("|/") + 1));
        const auto distance = distanceFromMotion(words, motion);
        const bool isTheFall = motion == Motion::Jump && distanceFromMotion(words, Motion::Fall);
        if (distance && !isTheFall && (!best || *distance < nearest)) {
            best = index;
            nearest = *distance;
        }
    }
    return best;
}

} // namespace sightline
