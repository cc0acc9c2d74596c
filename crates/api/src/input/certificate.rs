//! The certificate: a problem and a proof that it is impossible, as versioned JSON.

use pegsol_notation::text::decode_any_length;
use pegsol_notation::{Fault, Hints, problem_file, read_problem};
use pegsol_rules::Problem;
use pegsol_rules::proof::Proof;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::text;

const FORMAT: &str = "pegsol-certificate";
const LATEST_VERSION: u64 = 2;

/// The most bytes of a certificate.
pub const MAX_CERTIFICATE_BYTES: usize = 24 << 20;

/// What a file says that it is. It is read first, so that a later version is not taken for damage.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Label {
    format: String,
    version: u64,
}

/// A claim that a problem is impossible, with all that is needed to check it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Certificate {
    #[serde(flatten, skip_deserializing)]
    label: Option<Label>,
    /// The problem file, on one line.
    pub problem: String,
    /// The argument.
    pub proof: Proof,
}

impl Certificate {
    pub(crate) fn new(problem: &Problem, proof: Proof) -> Self {
        let label = Label {
            format: FORMAT.into(),
            version: first_version_with(&proof),
        };
        Self {
            label: Some(label),
            problem: problem_file::write_line(problem, None),
            proof,
        }
    }

    /// The JSON of a proof's certificate.
    pub fn write(problem: &Problem, proof: &Proof) -> String {
        let certificate = Self::new(problem, proof.clone());
        serde_json::to_string(&certificate).expect("the keys of its maps are texts")
    }

    /// Reads the problem and the proof of a certificate. The proof is not yet checked.
    pub fn read(bytes: &[u8]) -> Result<(Problem, Proof), Error> {
        if bytes.len() > MAX_CERTIFICATE_BYTES {
            let max_bytes = MAX_CERTIFICATE_BYTES;
            return Err(Error::CertificateTooLong { max_bytes });
        }
        let json = decode_any_length(bytes)?;
        let label: Label = serde_json::from_str(&json).map_err(damaged)?;
        label.check()?;
        let certificate: Self = serde_json::from_str(&json).map_err(damaged)?;
        if label.version < first_version_with(&certificate.proof) {
            let cause = format!("version {} has no proof by search", label.version);
            return Err(Error::NotCertificate { cause });
        }
        match read_problem(&certificate.problem, &Hints::default()) {
            Ok(reading) => Ok((reading.problem, certificate.proof)),
            Err(error) => Err(Error::NotCertificate {
                cause: format!("in its problem, {error}"),
            }),
        }
    }
}

impl Label {
    fn check(&self) -> Result<(), Error> {
        if self.format != FORMAT {
            let cause = format!("its format is not '{FORMAT}'");
            return Err(Error::NotCertificate { cause });
        }
        if !(1..=LATEST_VERSION).contains(&self.version) {
            let version = self.version.to_string();
            return Err(pegsol_notation::Error::from(Fault::BadVersion { version }).into());
        }
        Ok(())
    }
}

/// A certificate gets the first version that has its kind of proof, so that older checkers can read
/// all that they know.
const fn first_version_with(proof: &Proof) -> u64 {
    match proof {
        Proof::Search(_) => 2,
        _ => 1,
    }
}

fn damaged(error: serde_json::Error) -> Error {
    let cause = text::shortened(&error.to_string());
    Error::NotCertificate { cause }
}
