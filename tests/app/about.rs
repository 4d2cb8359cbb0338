use crate::phone::Phone;

#[test]
fn each_licence_names_its_components_and_opens_in_full() {
    let mut phone = Phone::new();
    phone.press("settings about").says("MPL-2.0: uniffi");
    let count = phone.screen.pressable().count();
    assert_eq!(
        count,
        include_str!("../../core/app/text/licences.txt")
            .lines()
            .filter(|line| line.starts_with("## "))
            .count()
    );
    for number in 0..count {
        let text = phone.press(&format!("licence-{number}")).text().to_lowercase();
        assert!(text.contains("as is") && !text.contains("##"), "{text}");
        phone.back();
    }
    phone.press("licence-0").says("JNA (Android)").restart();
    phone.says("END OF TERMS AND CONDITIONS");
}

#[test]
fn the_whole_privacy_policy_is_in_the_app() {
    let policies = include_str!("../../docs/privacy.md").split("\n## ");
    for (policy, language) in policies.zip(["en", "ja"]) {
        let mut phone = Phone::new();
        phone.press(&format!("settings language-{language} about"));
        for paragraph in policy.split("\n\n").skip(1) {
            phone.says(paragraph.replace('\n', " ").trim());
        }
    }
}
