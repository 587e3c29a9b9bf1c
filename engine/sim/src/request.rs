//! Something that a game asks of the world outside it. Each kind is a type, declared beside its binding.

use std::{any::Any, fmt::Debug, sync::Arc};

use serde::Serialize;
use serde_json::Value;

use crate::Tick;

/// Its fields are the request's arguments, as Lua tests see them.
pub trait RequestKind: Debug + PartialEq + Serialize + Send + Sync + 'static {
    /// What Lua tests see as its `type`.
    const NAME: &str;
    /// The event of base's that brings scripts the reply. None if they have no use for it.
    const REPLY_EVENT: Option<&str> = None;
}

/// It follows from when the request was made, so a replay or a rewind gives the same ids again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct RequestId(pub u64);

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    arguments: Arc<dyn AnyRequest>,
}

/// A [`RequestKind`] of any type.
trait AnyRequest: Any + Debug + Send + Sync {
    fn name(&self) -> &'static str;
    fn to_json(&self) -> Value;
}

impl<K: RequestKind> AnyRequest for K {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn to_json(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

impl RequestId {
    /// `index` counts the earlier requests of that tick.
    pub fn new(tick: Tick, index: u16) -> Self {
        Self(tick.0 << u16::BITS | u64::from(index))
    }
}

impl Request {
    pub fn new(id: RequestId, arguments: impl RequestKind) -> Self {
        Self { id, arguments: Arc::new(arguments) }
    }

    /// None if it is of another kind.
    pub fn get<K: RequestKind>(&self) -> Option<&K> {
        let arguments: &dyn Any = &*self.arguments;
        arguments.downcast_ref()
    }

    pub fn is<K: RequestKind>(&self) -> bool {
        self.get::<K>().is_some()
    }

    /// Its `type` and its arguments.
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::json!({"type": self.arguments.name()});
        if let Value::Object(fields) = self.arguments.to_json() {
            for (name, field) in fields {
                json[name] = field;
            }
        }
        json
    }
}
