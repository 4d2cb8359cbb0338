//! Where options such as `--sgf` write. All is checked before anything is written.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::files::{self, is_standard};

/// A kind of file, which is also its option's name, and the path that was given for it.
pub(crate) type Output<'a> = (&'static str, Option<&'a Path>);
/// Where the outputs of one input go.
pub(crate) type Targets = [Option<PathBuf>; 2];

/// The targets of each input. Their folders are made.
pub(crate) fn plan(files: &[PathBuf], outputs: [Output; 2], force: bool) -> Result<Vec<Targets>> {
    let inputs: HashSet<_> = files.iter().filter_map(|input| input.canonicalize().ok()).collect();
    let mut taken = HashSet::new();
    let mut folders = HashSet::new();
    let mut target = |(kind, given): Output, input: &Path| {
        let Some(given) = given else { return Ok(None) };
        let path = if is_folder(given, files.len(), kind)? {
            folders.insert(given.to_owned());
            let mut name =
                input.file_stem().filter(|_| !is_standard(input)).unwrap_or("stdin".as_ref()).to_owned();
            name.push(format!(".{kind}"));
            given.join(name)
        } else {
            given.to_owned()
        };
        let real = resolve(&path);
        if !taken.insert(real.clone()) {
            bail!("two outputs would have the same name, {}", path.display());
        }
        if !force && !is_standard(&path) && real.is_file() {
            // A picture can be drawn again; a record may be the only copy.
            if kind != "svg" || !is_picture(&real) || inputs.contains(&real) {
                bail!("--{kind} would replace {}: choose another name, or add --force", path.display());
            }
        }
        Ok(Some(path))
    };
    let plan = files.iter().map(|input| Ok([target(outputs[0], input)?, target(outputs[1], input)?]));
    let plan = plan.collect::<Result<_>>()?;
    for folder in folders {
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    Ok(plan)
}

/// The one name of a file that may not exist yet, nor its folders: with links followed, and no `.` or `..`.
fn resolve(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut rest = path::absolute(path).unwrap_or_else(|_| path.into());
    for _ in 0..MOST_LINKS {
        let mut real = PathBuf::new();
        for part in rest.components() {
            if part == Component::ParentDir {
                real.pop();
            } else {
                real.push(part);
                real = real.canonicalize().unwrap_or(real);
            }
        }
        // Only a link to a file that is not there yet is left.
        match fs::read_link(&real) {
            Ok(target) => rest = real.with_file_name("").join(target),
            Err(_) => return real,
        }
    }
    rest
}

/// A record may have been saved under a picture's name.
fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "svg") && files::read_sgf(path).is_err()
}

fn is_folder(given: &Path, inputs: usize, kind: &str) -> Result<bool> {
    if !is_standard(given) && (given.is_dir() || given.to_string_lossy().ends_with(path::is_separator)) {
        return Ok(true);
    }
    if inputs > 1
        && (is_standard(given) || given.exists() || given.extension().is_some_and(|ending| ending == kind))
    {
        bail!("with several files, --{kind} needs a folder, which {} is not", given.display());
    }
    Ok(inputs > 1)
}
