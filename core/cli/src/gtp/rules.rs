//! Rules as KGS and KataGo name them.

use agehama_core::game::{Compensation, KoRule, RuleSet, Rules, Scoring};
use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};

const KO: [(&str, KoRule); 3] =
    [("SIMPLE", KoRule::Simple), ("POSITIONAL", KoRule::Positional), ("SITUATIONAL", KoRule::Situational)];
const BONUS: [(&str, Compensation); 3] =
    [("0", Compensation::Nothing), ("N", Compensation::EachStone), ("N-1", Compensation::AllButFirst)];

const NO_BUTTON: &str = "unsupported rules: there is no button";
const NO_TAX: &str = "unsupported rules: territory scoring needs tax SEKI, and area scoring tax NONE";

/// KGS's Chinese rules have positional superko, as ours do.
pub(super) fn for_kgs(name: &str) -> Result<Rules> {
    Ok(name.parse::<RuleSet>()?.into())
}

/// A name means what it does to the other commands' `--rules`.
pub(super) fn for_option(text: &str) -> Result<Rules> {
    for_kgs(text).or_else(|_| read(text))
}

/// A name, a JSON object or the compact form, as in `kata-set-rules`.
pub(super) fn read(text: &str) -> Result<Rules> {
    if text.starts_with('{') {
        return from_fields(&serde_json::from_str(text).context("syntax error")?);
    }
    if let Some(fields) = compact(text) {
        return from_fields(&fields);
    }
    Ok(match text.to_ascii_lowercase().replace(['-', '_', ' '], "").as_str() {
        "chinese" => Rules::from(RuleSet::Chinese).with_ko(KoRule::Simple),
        "goe" | "ing" => Rules::from(RuleSet::NewZealand).with_ko(KoRule::Positional),
        "agabutton" => bail!(NO_BUTTON),
        "stonescoring" | "ancientarea" | "ancientterritory" => {
            bail!(
                "unsupported rules: there is no group tax, but stone-counting counts the stones on the board"
            )
        }
        _ => text.parse::<RuleSet>()?.into(),
    })
}

/// The fields of `koSIMPLEscoreAREAtaxNONEsui0`.
fn compact(mut text: &str) -> Option<Map<String, Value>> {
    const FLAG: &[&str] = &["0", "1"];
    const PARTS: [(&str, &str, &[&str]); 8] = [
        ("ko", "ko", &["SIMPLE", "POSITIONAL", "SITUATIONAL"]),
        ("score", "scoring", &["AREA", "TERRITORY"]),
        ("scoring", "scoring", &["AREA", "TERRITORY"]),
        ("tax", "tax", &["NONE", "SEKI", "ALL"]),
        ("sui", "suicide", FLAG),
        ("button", "hasButton", FLAG),
        ("whb", "whiteHandicapBonus", &["0", "N-1", "N"]),
        ("fpok", "friendlyPassOk", FLAG),
    ];
    let mut fields = Map::new();
    while !text.is_empty() {
        let (rest, key, values) =
            PARTS.iter().find_map(|&(short, key, values)| Some((text.strip_prefix(short)?, key, values)))?;
        let word = *values.iter().find(|word| rest.starts_with(**word))?;
        fields.insert(key.into(), if values == FLAG { (word == "1").into() } else { word.into() });
        text = rest[word.len()..].trim_start();
    }
    (!fields.is_empty()).then_some(fields)
}

/// A field that is left out is as under Tromp-Taylor, except that dead stones are lifted.
fn from_fields(fields: &Map<String, Value>) -> Result<Rules> {
    const FLAG: [(&str, bool); 2] = [("TRUE", true), ("FALSE", false)];
    let known = ["ko", "scoring", "tax", "suicide", "hasButton", "whiteHandicapBonus", "friendlyPassOk"];
    if let Some(unknown) = fields.keys().find(|key| !known.contains(&key.as_str())) {
        bail!("unknown rule {unknown:?}: expected one of {}", known.join(", "));
    }
    ensure!(field(fields, "hasButton", &FLAG)? != Some(true), NO_BUTTON);
    let by_area = field(fields, "scoring", &[("AREA", true), ("TERRITORY", false)])?.unwrap_or(true);
    let tax = field(fields, "tax", &["NONE", "SEKI", "ALL"].map(|word| (word, word)))?;
    let lifts = field(fields, "friendlyPassOk", &FLAG)?.unwrap_or(true);
    let ko = field(fields, "ko", &KO)?.unwrap_or(KoRule::Positional);
    let suicide = field(fields, "suicide", &FLAG)?.unwrap_or(true);
    let bonus = field(fields, "whiteHandicapBonus", &BONUS)?.unwrap_or(Compensation::Nothing);
    let set = match (by_area, tax, lifts, bonus) {
        (false, None | Some("SEKI"), ..) => RuleSet::Japanese,
        (true, None | Some("NONE"), false, _) => RuleSet::TrompTaylor,
        (true, None | Some("NONE"), true, Compensation::AllButFirst) => RuleSet::Aga,
        (true, None | Some("NONE"), true, Compensation::Nothing) if suicide => RuleSet::NewZealand,
        (true, None | Some("NONE"), true, _) => RuleSet::Chinese,
        // When everything is played out, a tax on every group is a count of the stones.
        (true, Some("ALL"), false, _) => RuleSet::StoneCounting,
        _ => bail!(NO_TAX),
    };
    Ok(Rules::from(set).with_ko(ko).with_suicide(suicide).with_compensation(bonus))
}

fn field<T: Copy>(fields: &Map<String, Value>, key: &str, meanings: &[(&str, T)]) -> Result<Option<T>> {
    let Some(value) = fields.get(key) else { return Ok(None) };
    let text = value.as_str().map_or_else(|| value.to_string(), Into::into);
    match meanings.iter().find(|(word, _)| word.eq_ignore_ascii_case(&text)) {
        Some(&(_, meaning)) => Ok(Some(meaning)),
        None => bail!(
            "{key} must be one of {}",
            meanings.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(", ")
        ),
    }
}

/// As `kata-get-rules` answers.
pub(super) fn write(rules: Rules) -> Result<String> {
    fn word<T: PartialEq>(meanings: &[(&'static str, T)], wanted: T) -> Result<&'static str> {
        let found = meanings.iter().find(|(_, meaning)| *meaning == wanted);
        Ok(found.context("KataGo has no word for these rules")?.0)
    }
    let (scoring, tax) = match rules.scoring() {
        Scoring::Territory => ("TERRITORY", "SEKI"),
        Scoring::Stones => ("AREA", "ALL"),
        _ => ("AREA", "NONE"),
    };
    let fields = json!({
        "friendlyPassOk": rules.lifts_dead_stones() && rules.scoring() != Scoring::Territory,
        "hasButton": false,
        "ko": word(&KO, rules.ko())?,
        "scoring": scoring,
        "suicide": rules.allows_suicide(),
        "tax": tax,
        "whiteHandicapBonus": word(&BONUS, rules.compensation())?,
    });
    Ok(fields.to_string())
}
