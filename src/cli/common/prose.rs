//! Paragraphs for people.

const WIDTH: usize = 80;

pub fn wrap(text: &str) -> String {
    wrap_with(text, "", "")
}

pub fn wrap_with(text: &str, first_indent: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH)
            .initial_indent(first_indent)
            .subsequent_indent(indent)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
