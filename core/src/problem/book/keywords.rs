//! What a problem's comments say to programs: goproblems.com's words in capitals, and Tsumego Hero's plus sign.

const KEYWORDS: [&str; 4] = ["RIGHT", "CHOICE", "FORCE", "NOTTHIS"];
/// Beside one of these, a keyword is a word of the sentence: "the RIGHT side".
const BEFORE_A_WORD: &str = "the a your to on of not upper lower top bottom far";
const AFTER_A_WORD: &str = "side hand corner edge group stone stones of is was now away here there";

#[derive(Debug, Default)]
pub(super) struct Comment {
    /// What is left for people.
    pub(super) text: String,
    pub(super) is_right: bool,
    /// Whether the opponent is to choose the line that leads here.
    pub(super) is_choice: bool,
}

impl Comment {
    pub(super) fn read(whole: &str) -> Self {
        let after_plus =
            whole.strip_prefix('+').filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
        let mut comment = Self { is_right: after_plus.is_some(), ..Self::default() };
        let mut rest = after_plus.unwrap_or(whole);
        while let Some(start) = rest.find(|c: char| c.is_ascii_uppercase()) {
            comment.text.push_str(&rest[..start]);
            let (capitals, after) = split_capitals(&rest[start..]);
            match keywords(capitals).filter(|_| !is_in_a_sentence(&comment.text, after)) {
                Some(found) => {
                    comment.is_right |= found.contains(&"RIGHT");
                    comment.is_choice |= found.contains(&"CHOICE");
                }
                None => comment.text.push_str(capitals),
            }
            rest = after;
        }
        comment.text.push_str(rest);
        comment.text = comment.text.trim().into();
        comment
    }
}

/// Authors run a keyword into the next word, whose capital is not part of it: `RIGHTBlack lives`.
fn split_capitals(text: &str) -> (&str, &str) {
    let length = text.bytes().take_while(u8::is_ascii_uppercase).count();
    let begins_a_word = length > 1 && text[length..].starts_with(|c: char| c.is_ascii_lowercase());
    let shorter = length - usize::from(begins_a_word && keywords(&text[..length]).is_none());
    text.split_at(shorter)
}

/// `None` unless the capitals are nothing but keywords.
fn keywords(mut capitals: &str) -> Option<Vec<&'static str>> {
    let mut found = Vec::new();
    while !capitals.is_empty() {
        let keyword = KEYWORDS.into_iter().find(|keyword| capitals.starts_with(keyword))?;
        capitals = &capitals[keyword.len()..];
        found.push(keyword);
    }
    Some(found)
}

fn is_in_a_sentence(before: &str, after: &str) -> bool {
    let is_no_letter = |c: char| !c.is_ascii_alphabetic();
    let last =
        before.strip_suffix([' ', '-']).and_then(|text| text.rsplit(is_no_letter).next()).unwrap_or_default();
    let next =
        after.strip_prefix([' ', '-']).and_then(|text| text.split(is_no_letter).next()).unwrap_or_default();
    let is_among = |word: &str, list: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    // A capital A before a keyword is a label on the board.
    last != "A" && is_among(last, BEFORE_A_WORD)
        || is_among(next, AFTER_A_WORD) && (!last.is_empty() || !next.starts_with(char::is_uppercase))
        || !last.is_empty() && next.starts_with(char::is_lowercase)
        || after.starts_with('?')
}
