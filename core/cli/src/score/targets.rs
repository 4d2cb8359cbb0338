//! Where `--svg` and `--sgf` write. All is checked before anything is written.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::Options;
use crate::files::is_standard;

/// The outputs of one input.
pub(super) struct Targets {
    pub(super) svg: Option<PathBuf>,
    pub(super) sgf: Option<PathBuf>,
}

impl Targets {
    /// The outputs of each input. Their folders are made.
    pub(super) fn plan(options: &Options) -> Result<Vec<Self>> {
        let inputs: HashSet<_> = options.files.iter().filter_map(|input| input.canonicalize().ok()).collect();
        let (mut taken, mut folders) = (HashSet::new(), HashSet::new());
        let mut target = |given: &Option<PathBuf>, input: &Path, kind: &str| {
            let Some(given) = given else { return Ok(None) };
            let path = if is_folder(given, options.files.len(), kind)? {
                folders.insert(given.clone());
                let mut name =
                    input.file_stem().filter(|_| !is_standard(input)).unwrap_or("stdin".as_ref()).to_owned();
                name.push(format!(".{kind}"));
                given.join(name)
            } else {
                given.clone()
            };
            if !taken.insert(path.clone()) {
                bail!("two outputs would have the same name, {}", path.display());
            }
            if !options.force && !is_standard(&path) && path.is_file() {
                // A picture can be drawn again; a record may be the only copy.
                let is_picture = kind == "svg" && path.extension().is_some_and(|ending| ending == "svg");
                if !is_picture || inputs.contains(&path.canonicalize()?) {
                    bail!("--{kind} would replace {}: choose another name, or add --force", path.display());
                }
            }
            Ok(Some(path))
        };
        let plan = options.files.iter().map(|input| {
            Ok(Self { svg: target(&options.svg, input, "svg")?, sgf: target(&options.sgf, input, "sgf")? })
        });
        let plan = plan.collect::<Result<_>>()?;
        for folder in folders {
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        Ok(plan)
    }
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
