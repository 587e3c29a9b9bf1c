//! The release for Windows as a command, under Wine.

use std::{fs, path::Path, process::Command};

use object::{LittleEndian, pe, read::pe::PeFile64};

use super::wine::{Wine, released};
use crate::{
    comet::files,
    https::{HttpsServer, NAME_BEHIND_THE_PROXY, Proxy},
    released::assert_same_bits,
    support::{Ran, TestDir, output_of},
    window::test_display::TestDisplay,
};

const INTERNET_SETTINGS: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings";

/// What Explorer shows of a program.
#[derive(Debug)]
struct Description {
    name: String,
    version: String,
    icon: Vec<u8>,
    opens_a_console: bool,
    has_symbols: bool,
}

fn describe(program: &Path) -> Description {
    let bytes = fs::read(program).unwrap();
    let headers = PeFile64::parse(&*bytes).unwrap().nt_headers();
    let image = editpe::Image::parse(&*bytes).unwrap();
    let resources = image.resource_directory().unwrap();
    let strings = resources.get_version_info().unwrap().unwrap().strings.remove(0).strings;
    Description {
        name: strings["FileDescription"].clone(),
        version: strings["ProductVersion"].clone(),
        icon: resources.get_main_icon().unwrap().unwrap().into(),
        opens_a_console: headers.optional_header.subsystem.get(LittleEndian)
            != pe::IMAGE_SUBSYSTEM_WINDOWS_GUI,
        has_symbols: headers.file_header.number_of_symbols.get(LittleEndian) > 0,
    }
}

#[test]
#[ignore = "run by `make test-systems`"]
fn windows_gives_the_same_bits() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    assert_same_bits(&|| wine.coinop(&[]));
}

#[test]
#[ignore = "run by `make test-systems`"]
fn the_program_has_an_icon_a_version_and_no_console_and_still_works_in_a_terminal() {
    let program = describe(&released("windows/coinop.exe"));
    assert_eq!([&*program.name, &*program.version], ["Coinop", env!("CARGO_PKG_VERSION")]);
    assert!(program.icon.starts_with(b"\x89PNG") && !program.opens_a_console);

    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let on_path = released("windows").display().to_string();
    let batch = "@echo off\r\necho look| coinop sim probe > look.json\r\necho status %errorlevel%\r\n\
        coinop check nothing\r\necho status %errorlevel%\r\ncoinop.exe --version\r\n";
    fs::write(display.path("try.bat"), batch).unwrap();
    // `script` gives it a terminal, on which Wine makes a console.
    let mut terminal = Command::new("script");
    let shell = wine.command("cmd", &[]);
    terminal.envs(shell.get_envs().filter_map(|(name, value)| Some((name, value?))));
    terminal.env("WINEPATH", on_path).current_dir(display.path("")).args([
        "-qc",
        "wine cmd /c try.bat",
        "/dev/null",
    ]);
    let shown = output_of(&mut terminal);
    for words in
        ["started with best 0", "status 0", "`nothing` is neither", "status 1", env!("CARGO_PKG_VERSION")]
    {
        assert!(shown.contains(words), "no `{words}` in {shown:?}");
    }
    assert!(fs::read_to_string(display.path("look.json")).unwrap().contains("\"probe\""));
}

#[test]
#[ignore = "run by `make test-systems`"]
fn each_release_exports_for_the_other_system_and_a_game_for_windows_can_be_signed() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let dir = TestDir::new();
    let run = |program: Command, arguments: &str| {
        Ran::of(&mut dir.prepare(program, arguments), "tap space\nwait 0.1\nlook")
    };
    let counts = |program: Command| {
        let [look] = run(program, "sim counter").looks();
        assert_eq!(look["state"]["counter"]["count"], 1);
    };
    dir.write("game/content/icon.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><path d='M0 0h8v8H0z' fill='lime'/></svg>");
    dir.write(
        "game/pack.yaml",
        "{id: counter, kind: game, version: 3.14.15, api: 1, name: Zoë's 日本, icon: content/icon.svg}",
    );

    run(Command::new(released("linux/bin/coinop")), "export game --target windows --out one").exits(0);
    let game = describe(&dir.path("one.exe"));
    assert_eq!([&*game.name, &*game.version], ["Zoë's 日本", "3.14.15"]);
    assert!(!game.opens_a_console && !game.has_symbols);
    let mut icon = png::Decoder::new(std::io::Cursor::new(game.icon)).read_info().unwrap();
    assert_eq!(icon.next_row().unwrap().unwrap().data()[..4], [0, 255, 0, 255]);

    let tool = |line: &str| {
        let (name, arguments) = line.split_once(' ').unwrap();
        run(Command::new(name), arguments).exits(0);
    };
    tool("openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=test");
    tool("osslsigncode sign -certs certificate.pem -key key.pem -in one.exe -out signed.exe");
    tool("osslsigncode verify -CAfile certificate.pem signed.exe");
    counts(wine.command("signed.exe", &[]));

    run(wine.coinop(&[]), "export game --out two").exits(0);
    run(wine.command("signed.exe", &[]), "export counter --out three.exe").exits(0);
    for again in ["two.exe", "three.exe"] {
        assert!(!describe(&dir.path(again)).has_symbols);
        counts(wine.command(again, &[]));
    }

    run(wine.coinop(&[]), "export game --target linux --out four").exits(0).says("chmod +x");
    tool("chmod +x four");
    counts(Command::new(dir.path("four")));
}

#[test]
#[ignore = "run by `make test-systems`"]
fn a_download_uses_the_proxy_and_the_root_certificates_of_windows() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let dir = TestDir::new();
    let server = HttpsServer::start(&dir, NAME_BEHIND_THE_PROXY);
    let proxy = Proxy::to(&server);
    let set = |key: &str, name: &str, kind: &str, value: &str| {
        output_of(&mut wine.command("reg", &["add", key, "/f", "/v", name, "/t", kind, "/d", value]));
    };
    let install = || {
        let mut command = dir.prepare(
            wine.coinop(&[]),
            &format!("mod install https://{NAME_BEHIND_THE_PROXY}/fast.zip --home home"),
        );
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| name.to_string_lossy().to_lowercase().ends_with("_proxy"))
        {
            command.env_remove(name);
        }
        Ran::of(&mut command, "")
    };
    set(INTERNET_SETTINGS, "ProxyServer", "REG_SZ", &proxy.address);
    set(INTERNET_SETTINGS, "ProxyOverride", "REG_SZ", "127.0.0.1");
    set(INTERNET_SETTINGS, "ProxyEnable", "REG_DWORD", "1");
    install().exits(1).says("certificate");

    // The store keeps a certificate under its SHA-1, after a header of its kind, a 1 and its length.
    let authority = server.authority.der();
    dir.write("authority.der", authority);
    let thumbprint = output_of(Command::new("sha1sum").arg(dir.path("authority.der")))[..40].to_uppercase();
    let header = [0x20, 1, authority.len() as u32].map(u32::to_le_bytes);
    let blob: String =
        header.as_flattened().iter().chain(authority.iter()).map(|byte| format!("{byte:02x}")).collect();
    set(
        &format!(r"HKLM\Software\Microsoft\SystemCertificates\Root\Certificates\{thumbprint}"),
        "Blob",
        "REG_BINARY",
        &blob,
    );
    install().exits(0);
    assert_eq!(files(&dir, "home/mods"), ["counter.zip", "fast.zip"]);
    assert_eq!(proxy.requests.try_iter().count(), 2);
}
