//! Why no choice of versions meets a request.

use coinop_packs::{Version, VersionReq};

#[derive(Clone, Debug, PartialEq)]
pub enum Unsolvable {
    /// These cannot all be met. Each wanted pack is followed by what it leads to.
    Facts(Vec<Fact>),
    /// Each of these requires the next, and the last requires the first.
    Cycle(Vec<String>),
    /// The solver gave up.
    TooHard,
}

/// Every list of versions is oldest first.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Wanted {
        id: String,
        range: VersionReq,
    },
    /// It has no versions at all.
    Unknown {
        id: String,
    },
    /// All the versions that there are. None fits a range that an earlier fact names.
    Available {
        id: String,
        versions: Vec<Version>,
    },
    Requires {
        id: String,
        versions: Vec<Version>,
        other: String,
        range: VersionReq,
    },
    /// A range under `optional`.
    WorksWith {
        id: String,
        versions: Vec<Version>,
        other: String,
        range: VersionReq,
    },
    Conflicts {
        id: String,
        versions: Vec<Version>,
        other: String,
        range: VersionReq,
    },
}
