//! Held to HoDoKu's regression library, by Bernhard Hobiger, which is kept outside the project.

use super::super::ladder::Ladder;
use super::Technique::*;
use super::*;

/// Our techniques for each of the library's codes. It names some patterns more finely than we do.
fn techniques(code: &str) -> &'static [Technique] {
    match code {
        "0000" | "0002" => &[HiddenSingle],
        "0003" => &[NakedSingle],
        "0100" => &[Pointing],
        "0101" => &[Claiming],
        "0110" | "0200" => &[NakedPair],
        "0111" | "0201" => &[NakedTriple],
        "0202" => &[NakedQuad],
        "0210" => &[HiddenPair],
        "0211" => &[HiddenTriple],
        "0212" => &[HiddenQuad],
        "0300" => &[XWing],
        "0301" => &[Swordfish],
        "0302" => &[Jellyfish],
        "0310" | "0320" => &[FinnedXWing],
        "0311" | "0321" | "03111" | "03211" => &[FinnedSwordfish],
        "0312" | "0322" | "03121" | "03221" => &[FinnedJellyfish],
        "0400" => &[Skyscraper],
        "0401" | "0404" => &[TwoStringKite],
        // With only two candidates in the box it is a turbot fish.
        "0402" | "0405" => &[EmptyRectangle, TurbotFish],
        "0403" => &[TurbotFish, Skyscraper, TwoStringKite],
        "0500" | "0501" => &[SimpleColouring],
        "0600" | "0601" | "0602" | "0603" | "0604" => &[UniqueRectangle],
        "0605" | "0606" => &[HiddenRectangle],
        "0610" => &[Bug],
        "0701" => &[XChain],
        "0702" | "0703" => &[XyChain],
        "0706" | "0707" | "0708" => &[Aic],
        "0709" | "0710" | "0711" => &[GroupedAic, AlsChain],
        "0800" => &[XyWing],
        "0801" => &[XyzWing],
        "0803" => &[WWing],
        "0901" | "0902" | "0903" => &[AlsChain],
        "1101" => &[SueDeCoq],
        _ => &[],
    }
}

/// Each is a value, a row and a column.
fn candidates(field: &str) -> Vec<Placement> {
    let name = |it: &str| placement(&format!("r{}c{}={}", &it[1..2], &it[2..], &it[..1]));
    field.split_whitespace().map(name).collect()
}

#[test]
#[ignore = "reads ../shared"]
fn each_case_of_our_techniques_is_found_and_no_true_value_is_lost() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/hints/reglib-1.3.txt");
    let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let (mut cases, mut missed) = (0, Vec::new());
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let puzzle = sudoku(&fields[3].replace('+', ""));
        let mut marks = PencilMarks::new(&puzzle).unwrap();
        marks.apply(&[], &candidates(fields[4]));
        let [remove, place] = [5, 6].map(|at| candidates(fields.get(at).unwrap_or(&"")));
        let steps_in = |marks: &PencilMarks| {
            let position = Ladder::new(marks);
            techniques(code).iter().flat_map(|&it| position.instances(it)).collect::<Vec<_>>()
        };
        if techniques(code).is_empty() {
            continue;
        }
        cases += 1;
        if variant == "x" {
            missed.extend(steps_in(&marks).first().map(|step| format!("{line} {}", step.why)));
            continue;
        }
        let solution = engine::solve(&puzzle, &Budget::unlimited()).unwrap().unwrap();
        let is_open =
            |marks: &PencilMarks, at: &Placement| marks.candidates(at.cell).contains(at.value);
        // Some finders give one pattern at a time, so another may have to be taken first.
        while remove.iter().chain(&place).any(|at| is_open(&marks, at)) {
            let steps = steps_in(&marks);
            if steps.is_empty() {
                missed.push(line.into());
                break;
            }
            for step in steps {
                assert!(step.place.iter().all(|&at| solution.contains(at)), "{line} {}", step.why);
                assert!(
                    !step.remove.iter().any(|&at| solution.contains(at)),
                    "{line} {}",
                    step.why
                );
                let place: Vec<_> =
                    step.place.into_iter().filter(|at| is_open(&marks, at)).collect();
                marks.apply(&place, &step.remove);
            }
        }
    }
    assert!(missed.is_empty() && cases > 1000, "of {cases}:\n{}", missed.join("\n"));
}
