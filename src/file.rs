//! Opening only ordinary files, and writing a file whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Opens a file to read. A pipe or a device is refused, as it could block the reader for ever.
pub fn open_ordinary(path: &Path) -> io::Result<File> {
    match fs::metadata(path)? {
        about if about.is_file() => File::open(path),
        about if about.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}

/// Writes `bytes` to `path`, or to what it links to. Until they are all on the disk, an old file
/// stays as it was; it also passes on its permissions. Without `may_replace`, an old file is an error.
pub fn write_whole(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(about) if about.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(_) if !may_replace => return Err(io::ErrorKind::AlreadyExists.into()),
        // A device or a pipe cannot be replaced, only written to.
        Some(about) if !about.is_file() => return fs::write(path, bytes),
        // Renaming would get round a file's being read-only.
        Some(_) => drop(OpenOptions::new().write(true).open(path)?),
        None => {}
    }
    let target = follow_links(path)?;
    let folder = target.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The error's own text would name the scratch file, which means nothing to the user.
    let mut scratch = tempfile::Builder::new()
        .make_in(folder, |path| File::create_new(path))
        .map_err(|it| it.kind())?;
    scratch.as_file_mut().write_all(bytes)?;
    old.map_or(Ok(()), |about| scratch.as_file().set_permissions(about.permissions()))?;
    scratch.as_file().sync_all()?;
    scratch.persist(&target)?;
    // Not every system can sync a folder, and the file is in place either way.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Makes the folder, and any above it that are missing, for this user alone.
pub fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
        builder.mode(0o700);
        // Earlier releases left it open to others. Not every file system has permissions.
        let mode = path.symlink_metadata().ok().filter(|it| it.is_dir());
        if let Some(mode) = mode.map(|it| it.permissions().mode()).filter(|it| it & 0o077 != 0) {
            fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077)).ok();
        }
    }
    builder.recursive(true).create(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

/// Makes a write past `ulimit -f` fail like any other, where it would end the process by a signal.
pub fn survive_size_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).ok();
}

/// The cause in everyday words.
pub fn plainly(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder".into(),
        io::ErrorKind::IsADirectory => "it is a folder, not a file".into(),
        io::ErrorKind::Unsupported | io::ErrorKind::AlreadyExists => {
            "it is not an ordinary file".into()
        }
        io::ErrorKind::Other => error.to_string(),
        kind => kind.to_string(),
    }
}

/// Where `path` leads, whether or not anything is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain: Vec<_> =
        std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS + 1).collect();
    let end = chain.last().filter(|_| chain.len() <= MOST_LINKS);
    end.cloned().ok_or_else(|| io::Error::other("its links go round in a circle"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn links_and_permissions_outlast_a_write() {
        let folder = tempfile::tempdir().unwrap();
        let [link, real, circle] = ["link", "real", "circle"].map(|name| folder.path().join(name));
        symlink("real", &link).unwrap();
        write_whole(&link, b"first", false).unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        assert_eq!(
            write_whole(&link, b"no", false).unwrap_err().kind(),
            io::ErrorKind::AlreadyExists
        );
        write_whole(&link, b"second", true).unwrap();
        assert!(link.is_symlink() && fs::read(&real).unwrap() == b"second");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        symlink("circle", &circle).unwrap();
        assert!(write_whole(&circle, b"", true).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }
}
