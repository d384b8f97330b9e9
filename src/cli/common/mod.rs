//! What the commands share: input, options, batches, output and progress.
