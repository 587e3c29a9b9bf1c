//! HTTPS, against a server on loopback whose certificate comes from an authority of the test's own.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, mpsc},
    thread,
};

use rcgen::{
    BasicConstraints, CertificateParams, CertificateRevocationListParams, CertifiedIssuer,
    CrlDistributionPoint, DnType, ExtendedKeyUsagePurpose, IsCa, KeyIdMethod, KeyPair,
    PKCS_ECDSA_P384_SHA384, PublicKeyData, SignatureAlgorithm, SigningKey, date_time_ymd,
};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::{mock::Mock, support::TestDir};

/// No resolver knows it, so only a proxy can reach it.
pub(crate) const NAME_BEHIND_THE_PROXY: &str = "mods.coinop.test";

/// Gives every request the zip of a mod of the counter, `fast`.
pub(crate) struct HttpsServer {
    pub(crate) port: u16,
    pub(crate) authority: CertifiedIssuer<'static, AuthorityKey>,
}

/// Joins every tunnel to one server, and says what each was asked for.
pub(crate) struct Proxy {
    pub(crate) address: String,
    pub(crate) requests: mpsc::Receiver<String>,
}

/// Signs until both numbers of the signature have their full length. Wine refuses a signature in which one of them
/// starts with a zero byte, as one in 128 does.
pub(crate) struct AuthorityKey(KeyPair);

impl SigningKey for AuthorityKey {
    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, rcgen::Error> {
        // DER gives the pair a header of 2 bytes, and each number of 48 bytes at most 3 more.
        const LONGEST: usize = 2 + 2 * (48 + 3);
        loop {
            let signature = self.0.sign(message)?;
            if signature.len() == LONGEST {
                return Ok(signature);
            }
        }
    }
}

impl PublicKeyData for AuthorityKey {
    fn der_bytes(&self) -> &[u8] {
        self.0.der_bytes()
    }

    fn algorithm(&self) -> &'static SignatureAlgorithm {
        self.0.algorithm()
    }
}

fn authority(name: &str) -> CertifiedIssuer<'static, AuthorityKey> {
    let mut params = CertificateParams::default();
    params.distinguished_name.push(DnType::CommonName, name);
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let key = KeyPair::generate_for(&PKCS_ECDSA_P384_SHA384).unwrap();
    CertifiedIssuer::self_signed(params, AuthorityKey(key)).unwrap()
}

/// Gives the address of an empty list of revoked certificates.
fn serve_no_revocations(authority: &CertifiedIssuer<AuthorityKey>) -> String {
    let list = CertificateRevocationListParams {
        this_update: date_time_ymd(2000, 1, 1),
        next_update: date_time_ymd(3000, 1, 1),
        crl_number: 1.into(),
        issuing_distribution_point: None,
        revoked_certs: Vec::new(),
        key_identifier_method: KeyIdMethod::Sha256,
    };
    Mock::new(200, list.signed_by(authority).unwrap().der()).url + "/revoked.crl"
}

/// Gives the first line.
fn read_head(stream: impl Read) -> String {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    head.into_iter().next().unwrap_or_default()
}

impl HttpsServer {
    pub(crate) fn start(dir: &TestDir, name: &str) -> Self {
        dir.add_content_mod("fast", "patches: [{target: 'rules/counter:main', multiply: {step: 5}}]");
        dir.run("mod install game --home home").exits(0);
        dir.run("pack fast --out fast.zip --home home").exits(0);
        let zip = fs::read(dir.path("fast.zip")).unwrap();
        let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", zip.len());
        let answer = [head.as_bytes(), &zip].concat();

        let authority = authority("Authority of the test");
        let key = KeyPair::generate().unwrap();
        let mut params = CertificateParams::new([name.to_owned()]).unwrap();
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        // Windows asks whether a certificate has been revoked, and Wine insists on an answer.
        params.crl_distribution_points =
            vec![CrlDistributionPoint { uris: vec![serve_no_revocations(&authority)] }];
        let certificate = params.signed_by(&key, &authority).unwrap();
        #[expect(deprecated, reason = "it is the one that the program is built with")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config =
            ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
        let config =
            config.with_no_client_auth().with_single_cert(vec![certificate.into()], key.into()).unwrap();
        let config = Arc::new(config);

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let mut stream = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream);
                read_head(&mut stream);
                // A client that refuses the certificate has hung up.
                let _ = stream.write_all(&answer).and_then(|()| stream.flush());
            }
        });
        Self { port, authority }
    }
}

impl Proxy {
    pub(crate) fn to(server: &HttpsServer) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let port = server.port;
        let (asked, requests) = mpsc::channel();
        thread::spawn(move || {
            for mut client in listener.incoming().flatten() {
                let _ = asked.send(read_head(&client));
                let server = TcpStream::connect(("127.0.0.1", port)).unwrap();
                client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
                for [from, to] in [[&client, &server], [&server, &client]] {
                    let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
                    thread::spawn(move || {
                        let _ = io::copy(&mut from, &mut to);
                        to.shutdown(Shutdown::Write)
                    });
                }
            }
        });
        Self { address, requests }
    }
}

/// Linux alone lets a variable name the system's root certificates.
#[cfg(target_os = "linux")]
mod on_linux {
    use std::process::Command;

    use super::*;
    use crate::{comet::files, support::Ran};

    fn install(dir: &TestDir, url: &str, trusted: &CertifiedIssuer<AuthorityKey>) -> Command {
        dir.write("roots.pem", trusted.pem());
        let mut command = dir.command(&format!("mod install {url}/fast.zip --home home"));
        command.env_clear().env("SSL_CERT_FILE", dir.path("roots.pem"));
        command
    }

    #[test]
    fn a_server_is_trusted_exactly_when_the_system_trusts_its_certificate_for_that_name() {
        let dir = TestDir::new();
        let server = HttpsServer::start(&dir, "localhost");
        let url = format!("https://localhost:{}", server.port);
        Ran::of(&mut install(&dir, &url, &authority("Another")), "").exits(1).says("certificate");
        let by_number = url.replace("localhost", "127.0.0.1");
        Ran::of(&mut install(&dir, &by_number, &server.authority), "").exits(1).says("not valid for name");
        assert_eq!(files(&dir, "home/mods"), ["counter.zip"]);

        Ran::of(&mut install(&dir, &url, &server.authority), "").exits(0);
        assert_eq!(files(&dir, "home/mods"), ["counter.zip", "fast.zip"]);
    }

    #[test]
    fn a_download_goes_through_the_systems_proxy() {
        let dir = TestDir::new();
        let server = HttpsServer::start(&dir, NAME_BEHIND_THE_PROXY);
        let proxy = Proxy::to(&server);
        let mut command = install(&dir, &format!("https://{NAME_BEHIND_THE_PROXY}"), &server.authority);
        Ran::of(command.env("HTTPS_PROXY", format!("http://{}", proxy.address)), "").exits(0);
        assert_eq!(
            proxy.requests.try_recv().unwrap(),
            format!("CONNECT {NAME_BEHIND_THE_PROXY}:443 HTTP/1.1")
        );
    }
}
