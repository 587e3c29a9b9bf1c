//! An error names the calls that led to it.

use super::*;

/// What follows the fault's own line when the script's first tick fails.
fn callers(script: &str) -> Vec<String> {
    let tools = "return {\n  fail = function() error('boom') end }";
    let mut play = Play::new(&[("scripts/main.lua", &main(script)), ("scripts/tools.lua", tools)]);
    let report = play.sim.step(&[]).unwrap_err().to_string();
    report.lines().skip(1).map(|line| line.replace("  called from game:scripts/main.lua:", "")).collect()
}

#[test]
fn callers_are_named_across_files_and_through_the_library() {
    let script = "local tools = require('tools')
        function game.tick()
          table.sort({ 1, 2 }, function()
            tools.fail()
          end)
        end";
    assert_eq!(callers(script), ["4", "3"]);
    assert_eq!(callers("function game.tick() error('boom') end"), [""; 0]);
}

#[test]
fn a_call_that_the_compiler_has_inlined_is_named_too() {
    let helpers = "
        local function gap(a, b) return a.x - b.x end
        local side = function(a) return if a then 1 else if a == nil then 0 else -1 end
        local function aim(target)
          return gap({ x = side(target) }, target) + 1
        end
        function game.start() aim({ x = 1 }) end
        function game.tick()";
    assert_eq!(callers(&format!("{helpers}\n state.n = aim(state.target) end")), ["5", "9"]);
    assert_eq!(callers(&format!("{helpers}\n aim(state.a)\n aim(state.b) end")), ["5", "9 or 10"]);
}

#[test]
fn deep_recursion_makes_a_short_list() {
    let counting = "\nlocal function down(n) if n == 0 then error('boom') end\n return down(n - 1) + 1 end
        function game.tick() down(state.n or 50) end";
    assert_eq!(callers(counting), ["3 (50 times)", "4"]);
    let in_turn = |depth: &str| {
        format!(
            "local t = {{}} function t.a(n) if n == 0 then error('boom') end
               t.b(n) end
             function t.b(n) t.a(n - 1) end
             function game.tick() t.a({depth}) end"
        )
    };
    assert_eq!(
        callers(&in_turn("20")),
        ["3", "2", "3", "2", "3", "2", "3", "  ... 31 more calls", "3", "2", "4"]
    );
    let endless = callers(&in_turn("-1"));
    let skipped: u32 = endless[7].split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(endless.len() == 8 && skipped > 1000, "{endless:?}");
}
