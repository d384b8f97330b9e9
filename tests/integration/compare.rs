//! The `compare` command.

use crate::support::run;

#[test]
fn compare_gives_each_strategys_own_counts() {
    let compare = |args: &str| run(&Vec::from_iter(args.split(' '))).success();
    let json = compare("compare queens 7..8 --strategy scan --format json");
    let eight = r#"{"size":8,"strategy":"scan","steps":17868,"placements":2056,"probes":99914,"solutions":92,"finished":true}"#;
    assert_eq!(json.lines().nth(1), Some(eight));
    let text =
        compare("compare queens 15..16 --first --strategy scan --strategy fewest --time 600");
    assert!(text.contains("16  170,749      73") && text.contains("100k"), "{text}");
    let csv = compare("compare queens 40 --strategy scan --time 0.01 --format csv");
    assert!(csv.ends_with(",false\n"));
}
