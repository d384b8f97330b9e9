//! Real pictures, as they are and then rescaled and saved as JPEG: how many are read wholly right,
//! and the time of the whole process.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use image::imageops::Triangle;

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/pictures");
    let Ok(table) = std::fs::read_to_string(root.join("expected.tsv")) else {
        return println!("skipped: {} is missing", root.display());
    };
    let scratch = tempfile::tempdir().expect("a scratch folder");
    println!(
        "{:10}{:>7}{:>10}{:>7}{:>18}{:>11}{:>10}",
        "folder", "scale", "pictures", "right", "wrong, no doubt", "median ms", "worst ms"
    );
    // The last makes 12 megapixels of a photo.
    let scaled = ["regions", "screens", "photos"]
        .into_iter()
        .flat_map(|folder| [1.0, 0.75, 1.3].map(|scale| (folder, scale, usize::MAX)));
    for (folder, scale, most) in scaled.chain([("photos", 6.25, 7)]) {
        let (mut right, mut unwarned, mut times) = (0, 0, Vec::new());
        for row in table.lines().filter(|row| row.starts_with(folder)).take(most) {
            let fields: Vec<_> = row.split('\t').collect();
            let mut path = root.join(fields[0]);
            if scale != 1.0 {
                let image = image::load_from_memory(&std::fs::read(&path).expect("it is listed"))
                    .expect("a picture");
                let [width, height] =
                    [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
                path = scratch.path().join("scaled.jpg");
                image
                    .resize_exact(width, height, Triangle)
                    .to_rgb8()
                    .save(&path)
                    .expect("writable");
            }
            let began = Instant::now();
            let mut command = Command::new(env!("CARGO_BIN_EXE_backtrail"));
            let output = command
                .args(["convert", fields[1], "--threads", "1", "--format", "json"])
                .arg(path)
                .output()
                .expect("it starts");
            times.push(began.elapsed().as_millis());
            let [text, notes] = [output.stdout, output.stderr]
                .map(|it| String::from_utf8_lossy(&it).replace('/', ""));
            let is_right = all_digits(&text).ends_with(&fields[3].replace('/', ""));
            right += usize::from(is_right);
            unwarned +=
                usize::from(!is_right && output.status.success() && !notes.contains("doubtful"));
        }
        times.sort_unstable();
        println!(
            "{folder:10}{scale:7}{:10}{right:7}{unwarned:18}{:11}{:10}",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}

/// The labels have a player's entries too.
fn all_digits(json: &str) -> String {
    let json: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    let [clues, entries] = ["puzzle", "entries"].map(|key| json[key].as_str().unwrap_or_default());
    let entry = |at| entries.chars().nth(at).filter(char::is_ascii_digit);
    clues.char_indices().map(|(at, clue)| entry(at).unwrap_or(clue)).collect()
}
