//! Rules are written back as the plainest text that reads as the same rules.

#[test]
fn codes_are_spelled_and_named() {
    for (text, spelling, name) in [
        (".7700", "0.77", Some("kayles")),
        ("Dawson's Chess", "0.137", Some("dawsons-chess")),
        ("4", "4.0", None),
        ("0.000", "0.0", None),
        ("4.0051", "4.0051", None),
        ("Lasker's Nim", "lasker", Some("lasker")),
        ("Grundy's game", "grundy", Some("grundy")),
    ] {
        let code = nimsum::Code::parse(text.into()).unwrap();
        assert_eq!((&code.spelling()[..], code.name()), (spelling, name));
        assert_eq!(nimsum::Code::parse(spelling.into()).unwrap(), code);
    }
}

#[test]
fn a_code_tells_its_takes() {
    let code = nimsum::Code::parse("4.1370".into()).unwrap();
    let digits = code.digits().unwrap();
    assert_eq!([0, 1, 2].map(|piles| digits.takes_leaving(piles)), [vec![1, 2, 3], vec![2, 3], vec![0, 3]]);
    assert_eq!(digits.largest_take(), 3);
    assert!(!digits.allows(4, 0));
}

#[test]
fn sets_are_merged_and_named() {
    let set = |text: &str| nimsum::Set::parse(text.into()).unwrap();
    assert_eq!(set("7 3 1..2 5..6").runs(), [(1, 3), (5, 7)]);
    assert_eq!(
        ["7 3 1..2 9 8 12 13", "Primes"].map(|text| set(text).spelling()),
        ["1..3 7..9 12 13", "primes"]
    );
    let names = ["Squares", "primes", "powers of two", "1 4 9"].map(|text| set(text).name());
    assert_eq!(names, [Some("squares"), Some("primes"), Some("powers-of-2"), None]);
}
