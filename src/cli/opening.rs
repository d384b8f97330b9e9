//! The flags that say how the app opens.

use super::common::{StrategyParser, SwitchFlags, Tuning, one_of};
use super::look;
use crate::search::Strategy;
use crate::tui::{Graphics, Panel};

/// How the app opens. These may also stand before the command.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Opening {
    /// Open Search, paused, with this strategy
    #[arg(long, value_name = "S", value_parser = StrategyParser)]
    pub strategy: Option<Strategy>,
    #[command(flatten)]
    pub switches: SwitchFlags,
    /// Open Search, paused, at this step
    #[arg(long, value_name = "K")]
    pub step: Option<u64>,
    /// Open Search, paused, with this panel
    #[arg(long, value_parser = one_of(&Panel::ALL, Panel::name), ignore_case = true)]
    pub panel: Option<Panel>,
    #[command(flatten)]
    pub tuning: Tuning,
    #[command(flatten)]
    pub look: look::Args,
    /// How boards, trees and charts are drawn [default: auto]
    #[arg(long, value_enum, ignore_case = true)]
    pub graphics: Option<Graphics>,
}

impl Opening {
    pub fn or(self, earlier: Self) -> Self {
        Self {
            strategy: self.strategy.or(earlier.strategy),
            switches: self.switches.or(earlier.switches),
            step: self.step.or(earlier.step),
            panel: self.panel.or(earlier.panel),
            tuning: self.tuning.or(earlier.tuning),
            look: self.look.or(earlier.look),
            graphics: self.graphics.or(earlier.graphics),
        }
    }
}
