//! The `compare` command.

use crate::support::run;

#[test]
fn compare_gives_each_strategys_own_counts() {
    let json =
        run(&["compare", "queens", "7..8", "--strategy", "scan", "--format", "json"]).success();
    assert_eq!(
        json.lines().nth(1),
        Some(
            r#"{"size":8,"strategy":"scan","steps":17868,"placements":2056,"probes":99914,"solutions":92,"finished":true}"#
        )
    );
    let text = run(&[
        "compare",
        "queens",
        "15..16",
        "--first",
        "--strategy",
        "scan",
        "--strategy",
        "fewest",
        "--time",
        "600",
    ])
    .success();
    assert!(text.contains("16  170,749      73") && text.contains("100k"), "{text}");
    assert!(
        run(&[
            "compare",
            "queens",
            "40",
            "--strategy",
            "scan",
            "--time",
            "0.01",
            "--format",
            "csv"
        ])
        .success()
        .ends_with(",false\n")
    );
}
