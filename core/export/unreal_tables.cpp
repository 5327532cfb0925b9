#include "export/exporters.h"

#include "base/text/encoding.h"
#include "project/tables/unreal_csv.h"
#include "project/tables/unreal_json.h"
#include "project/tables/unreal_losses.h"
#include "upgrades/tag.h"

#include <fmt/format.h>
#include <set>

namespace sightline {
namespace {

std::string stringTableCell(std::string text) {
    for (const auto& [from, to] :
         {std::pair("\\", "\\\\"), {"\n", "\\n"}, {"\r", "\\r"}, {"\t", "\\t"}, {"\"", R"(\"")"}}) {
        text = replaced(text, from, to);
    }
    return '"' + text + '"';
}

/// Converts descriptions to Unreal's format text. That has no number formats, so each placeholder becomes an entry in
/// `arguments` that holds its format.
struct UnrealText {
    const UpgradeData& entry;
    Json& arguments;
    std::set<std::string> taken{};

    /// An argument's name has the same few characters as a file's.
    std::string unusedName(const std::string& wanted) {
        const std::string stem = fileNamesOf(std::array{NameToSave{wanted}}).front();
        std::string name = stem;
        for (int number = 2; !taken.insert(lowerCase(name)).second; ++number) {
            name = fmt::format("{}_{}", stem, number);
        }
        return name;
    }

    /// Unreal refuses an empty form, so the letters before a plural such as `shot{N:plural(,s)}` move into its forms.
    std::string plural(std::vector<PluralForm> forms, std::string& before) {
        std::string stem;
        if (std::ranges::any_of(forms, [](const PluralForm& form) { return form.text.empty(); })) {
            const std::size_t start = before.find_last_of(" })", before.size() - (before.ends_with(' ') ? 2 : 1)) + 1;
            stem = start < before.size() ? before.substr(start) : "\u200B";
            before.resize(std::min(start, before.size()));
        }
        std::string text;
        for (PluralForm& form : forms) {
            text += fmt::format(R"({}{}="{}")", text.empty() ? "" : ",", form.category,
                                replaced(replaced(stem + convert(form.text), "\\", "\\\\"), "\"", "\\\""));
        }
        return "|plural(" + text + ")";
    }

    std::string convert(const std::string& source) {
        const Upgrade& upgrade = entry.upgrade;
        std::string text;
        std::size_t copiedUpTo = 0;
        for (const Placeholder& placeholder : placeholdersIn(source)) {
            const auto index = upgrade.findPower(placeholder.name);
            Power power =
                index ? upgrade.powers[*index] : Power{std::string(placeholder.name), std::string(placeholder.name)};
            if (!placeholder.isClosed || std::ranges::none_of(entry.effects, [&](const Effect& effect) {
                    return isSameTag(effect.tag, power.row);
                })) {
                continue;
            }
            if (!placeholder.format.empty()) {
                power.format = placeholder.format;
            }
            // Only a plural that is written in the text is converted inside, so that a power's own cannot recurse.
            std::vector<PluralForm> forms = placeholder.format.empty() && &source != &upgrade.description
                                                ? std::vector<PluralForm>()
                                                : pluralFormsOf(power.format);
            const std::string name = unusedName(power.name);
            arguments.push_back({{"Name", name}, {"Row", power.row}, {"Format", forms.empty() ? power.format : "raw"}});
            text += source.substr(copiedUpTo, placeholder.begin - copiedUpTo);
            const std::string modifier = forms.empty() ? "" : plural(std::move(forms), text);
            text += fmt::format("{{{}}}{}", name, modifier);
            copiedUpTo = placeholder.end;
        }
        return text + source.substr(copiedUpTo);
    }
};

constexpr std::string_view rowStruct =
    R"(// The row struct of DT_Upgrades.json. Add it to a module that depends on GameplayTags, and choose it when you import.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "GameplayTagContainer.h"
#include "SightlineUpgradeRow.generated.h"

USTRUCT(BlueprintType)
struct FSightlinePower {
    GENERATED_BODY()
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FString Name;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FName Row;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FString Format;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) TArray<float> Values; // By rank, from 0.
};

USTRUCT(BlueprintType)
struct FSightlineArgument {
    GENERATED_BODY()
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FString Name;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FName Row;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FString Format;
};

USTRUCT(BlueprintType)
struct FSightlineUpgradeRow : public FTableRowBase {
    GENERATED_BODY()
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FGameplayTag Tag;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) int32 TopRank = 1;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FName CurveTable;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) TArray<FSightlinePower> Powers;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) TArray<FSightlineArgument> Arguments;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) FText DisplayName;
    UPROPERTY(EditAnywhere, BlueprintReadOnly) TArray<FText> Texts; // By rank, from 0.
    UPROPERTY(EditAnywhere, BlueprintReadOnly) TMap<FString, FString> Fields;
};
)";

std::string gameplayTags(const ExportJob& job) {
    std::map<std::string, std::string> tags;
    const auto add = [&](const std::string& tag, const Path& file) {
        if (tag.find_first_of("\"', \t\r\n\\") != std::string::npos || tag.starts_with('.') || tag.ends_with('.') ||
            isSameTag(tag, "None")) {
            job.warnings.push_back({toUtf8(file), tag,
                                    "Unreal does not allow None, quotes, commas, spaces or a dot at either end in a "
                                    "gameplay tag, so this tag is "
                                    "left out of DefaultGameplayTags.ini."});
        } else {
            tags.emplace(lowerCase(tag), tag);
        }
    };
    for (const NamedTable& named : job.tables) {
        for (const CurveRow& row : named.entry->table->rows) {
            add(row.name, named.entry->file);
        }
        for (const Upgrade& upgrade : named.entry->table->upgrades) {
            add(upgrade.tag, named.entry->file);
        }
    }
    std::string text = "[/Script/GameplayTags.GameplayTagsSettings]\n";
    for (const auto& [lower, tag] : tags) {
        text += fmt::format("+GameplayTagList=(Tag=\"{}\",DevComment=\"\")\n", tag);
    }
    return text;
}

} // namespace

void exportUnrealTables(const ExportJob& job) {
    for (const auto& [name, entry] : job.tables) {
        job.files["unreal/CT_" + name + ".csv"] = formatUnrealCsv(*entry->table);
        job.files["unreal/CT_" + name + ".json"] = formatUnrealJson(*entry->table);
        Warnings names;
        addNameLosses(*entry->table, names);
        for (const Problem& loss : names) {
            job.warnings.push_back({toUtf8(entry->file), loss.place, loss.cause});
        }
        const bool isLinear = std::ranges::all_of(entry->table->rows, [](const CurveRow& row) {
            const RowStyle& style = row.style;
            return style.interpolation == Interpolation::Linear && style.shapes.empty() &&
                   style.before == Extrapolation::Constant && style.after == Extrapolation::Constant;
        });
        if (!isLinear) {
            job.warnings.push_back(
                {toUtf8(entry->file), "",
                 "Unreal imports a curve table with one interpolation for all rows and no tangents, "
                 "so values between keys can differ. DT_Upgrades.json has the exact values for every rank."});
        }
    }
    std::string strings = "Key,SourceString\n";
    Json rows = Json::array();
    for (const UpgradeData& entry : job.data.upgrades) {
        const Upgrade& upgrade = entry.upgrade;
        const auto table = std::ranges::find_if(job.tables, [&](const NamedTable& each) {
            return std::ranges::count(each.entry->table->upgrades, upgrade.tag, &Upgrade::tag) > 0;
        });
        Json row{{"Name", upgrade.tag},        {"Tag", {{"TagName", upgrade.tag}}},
                 {"TopRank", upgrade.topRank}, {"CurveTable", "CT_" + table->name},
                 {"Powers", Json::array()},    {"Arguments", Json::array()}};
        for (const Power& power : upgrade.powers) {
            const Effect& effect = *std::ranges::find_if(
                entry.effects, [&](const Effect& each) { return isSameTag(each.tag, power.row); });
            Json& powerJson =
                row["Powers"].emplace_back(Json{{"Name", power.name}, {"Row", effect.tag}, {"Format", power.format}});
            for (int rank = 0; rank <= upgrade.topRank; ++rank) {
                powerJson["Values"].push_back(jsonNumber(effect.valueAt(static_cast<float>(rank))));
            }
        }
        strings += stringTableCell(upgrade.tag) + "," +
                   stringTableCell(UnrealText{entry, row["Arguments"]}.convert(upgrade.description)) + "\n";
        row["DisplayName"] = upgrade.name;
        for (int rank = 0; rank <= upgrade.topRank; ++rank) {
            row["Texts"].push_back(describeAt(upgrade.description, upgrade, entry.effects, static_cast<float>(rank)));
        }
        row["Fields"] = Json(std::map(upgrade.fields.begin(), upgrade.fields.end()));
        rows.push_back(std::move(row));
    }
    job.files["unreal/ST_Upgrades.csv"] = strings;
    job.files["unreal/DT_Upgrades.json"] = formatJson(rows);
    job.files["unreal/SightlineUpgradeRow.h"] = rowStruct;
    job.files["unreal/DefaultGameplayTags.ini"] = gameplayTags(job);
}

} // namespace sightline
