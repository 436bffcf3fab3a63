//! A real browser, through WebDriver. `PHONE_BROWSER=webkit` picks WebKit in place of Chromium, and
//! `PHONE_SCREENSHOTS` names a folder for screenshots.

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::Agent;

use crate::client::agent;
use crate::host::wait_for;

/// The key under which WebDriver names an element.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

pub struct Browser {
    driver: Child,
    session: String,
    agent: Agent,
}

pub fn is_webkit() -> bool {
    std::env::var("PHONE_BROWSER").is_ok_and(|name| name == "webkit")
}

fn chromium_options() -> Value {
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--no-proxy-server",
    ];
    // Chromium does not start as root with its sandbox on.
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
        arguments.push("--no-sandbox");
    }
    json!({ "goog:chromeOptions": { "args": arguments }, "goog:loggingPrefs": { "browser": "SEVERE" } })
}

impl Browser {
    pub fn start(width: u32, height: u32) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (program, options) = if is_webkit() {
            ("WebKitWebDriver", json!({}))
        } else {
            ("chromedriver", chromium_options())
        };
        let mut driver = Command::new(program);
        let driver = driver
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect(program);
        wait_for(program, || TcpStream::connect(("127.0.0.1", port)).ok());
        let mut browser =
            Self { driver, session: format!("http://127.0.0.1:{port}/session"), agent: agent() };
        let made = browser.command("", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session += &format!("/{}", made["sessionId"].as_str().unwrap());
        browser.resize(width, height);
        browser
    }

    /// To the size of a phone's page.
    pub fn resize(&self, width: u32, height: u32) {
        if is_webkit() {
            let frame = self.run("return outerHeight - innerHeight").as_u64().unwrap();
            self.command(
                "/window/rect",
                json!({ "width": width, "height": u64::from(height) + frame }),
            );
        } else {
            let metrics =
                json!({ "width": width, "height": height, "deviceScaleFactor": 2, "mobile": true });
            self.devtools("Emulation.setDeviceMetricsOverride", metrics);
            self.devtools(
                "Emulation.setTouchEmulationEnabled",
                json!({ "enabled": true, "maxTouchPoints": 5 }),
            );
        }
    }

    /// WebKit takes the theme from its desktop.
    pub fn set_dark(&self, is_dark: bool) {
        if !is_webkit() {
            let scheme = json!({ "name": "prefers-color-scheme", "value": if is_dark { "dark" } else { "light" } });
            self.devtools("Emulation.setEmulatedMedia", json!({ "features": [scheme] }));
        }
    }

    /// Only Chromium can.
    pub fn set_offline(&self, is_offline: bool) {
        let conditions = json!({ "offline": is_offline, "latency": 0, "throughput": -1 });
        self.command("/chromium/network_conditions", json!({ "network_conditions": conditions }));
    }

    pub fn open(&self, link: &str) {
        self.command("/url", json!({ "url": link }));
    }

    pub fn reload(&self) {
        self.command("/refresh", json!({}));
    }

    pub fn sit(&self, link: &str, name: &str) {
        self.open(link);
        self.write("#lobby input", name);
        self.until("#table");
    }

    /// Types, and presses Enter.
    pub fn write(&self, selector: &str, text: &str) {
        self.command(
            &format!("/element/{}/value", self.element(selector)),
            json!({ "text": format!("{text}\u{e007}") }),
        );
    }

    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        self.command("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// Whether there is such an element, and it is not hidden.
    pub fn has(&self, selector: &str) -> bool {
        self.run(&format!("return document.querySelector({})?.hidden", json!(selector))) == false
            || self.run(&format!(
                "return document.querySelector({}) instanceof SVGElement",
                json!(selector)
            )) == true
    }

    #[track_caller]
    pub fn until(&self, selector: &str) {
        wait_for(selector, || self.has(selector).then_some(()));
    }

    pub fn text(&self, selector: &str) -> String {
        self.run(&format!("return document.querySelector({}).textContent", json!(selector)))
            .as_str()
            .unwrap()
            .into()
    }

    /// Its middle in pixels, once it is scrolled into view.
    #[track_caller]
    pub fn place_of(&self, selector: &str) -> [i64; 2] {
        self.until(selector);
        let script = format!(
            "const target = document.querySelector({});
             (target.closest('#board') ?? target).scrollIntoView({{ block: 'nearest', inline: 'nearest' }});
             const corners = target.points ? [...target.points].map(point => point.matrixTransform(target.getScreenCTM())) : null;
             const box = target.getBoundingClientRect();
             const mean = axis => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
             return (corners ? [mean('x'), mean('y')] : [box.x + box.width / 2, box.y + box.height / 2]).map(Math.round)",
            json!(selector)
        );
        serde_json::from_value(self.run(&script)).unwrap()
    }

    /// With a finger in Chromium, and with the mouse in WebKit.
    #[track_caller]
    pub fn tap(&self, selector: &str) {
        let place = self.place_of(selector);
        self.drag(&[[place, place]]);
    }

    /// Taps a move, and again if the first tap only aimed.
    #[track_caller]
    pub fn play(&self, selector: &str) {
        let stamp = self.stamp();
        self.tap(selector);
        wait_for(selector, || (self.has("#confirm") || self.stamp() != stamp).then_some(()));
        if self.stamp() == stamp {
            self.tap(selector);
        }
        wait_for(selector, || (self.stamp() != stamp).then_some(()));
    }

    /// Each finger goes from its first place to its second, all at once.
    pub fn drag(&self, fingers: &[[[i64; 2]; 2]]) {
        let kind = if is_webkit() { "mouse" } else { "touch" };
        let go_to = |[x, y]: [i64; 2], duration: u32| json!({ "type": "pointerMove", "x": x, "y": y, "duration": duration });
        let finger = |(number, &[from, to]): (usize, &[[i64; 2]; 2])| {
            let mut actions = vec![go_to(from, 0), json!({ "type": "pointerDown", "button": 0 })];
            actions.extend((from != to).then(|| go_to(to, 150)));
            actions.push(json!({ "type": "pointerUp", "button": 0 }));
            json!({ "type": "pointer", "id": format!("finger {number}"), "parameters": { "pointerType": kind }, "actions": actions })
        };
        self.command(
            "/actions",
            json!({ "actions": Vec::from_iter(fingers.iter().enumerate().map(finger)) }),
        );
    }

    /// What a screen reader would find.
    pub fn role_and_name(&self, selector: &str) -> [String; 2] {
        let element = self.element(selector);
        ["computedrole", "computedlabel"]
            .map(|what| self.fetch(&format!("/element/{element}/{what}")).as_str().unwrap().into())
    }

    /// The script's errors, files that were missing, and breaches of the content policy. Only Chromium tells.
    pub fn errors(&self) -> Vec<Value> {
        if is_webkit() {
            Vec::new()
        } else {
            serde_json::from_value(self.command("/se/log", json!({ "type": "browser" }))).unwrap()
        }
    }

    /// It also checks that nothing sticks out to the side.
    #[track_caller]
    pub fn screenshot(&self, name: &str) {
        assert_eq!(
            self.run(
                "return document.documentElement.scrollWidth - document.documentElement.clientWidth"
            ),
            0,
            "{name}"
        );
        let Ok(folder) = std::env::var("PHONE_SCREENSHOTS") else { return };
        self.run("scrollTo(0, 0)");
        // For the drawings to come, and the dice to land.
        std::thread::sleep(std::time::Duration::from_millis(900));
        let png = data_encoding::BASE64
            .decode(self.fetch("/screenshot").as_str().unwrap().as_bytes())
            .unwrap();
        let browser = if is_webkit() { "webkit" } else { "chromium" };
        std::fs::write(Path::new(&folder).join(format!("{browser}-{name}.png")), png).unwrap();
    }

    fn stamp(&self) -> Value {
        self.run("return document.querySelector('main').dataset.stamp")
    }

    #[track_caller]
    fn element(&self, selector: &str) -> String {
        self.until(selector);
        self.command("/element", json!({ "using": "css selector", "value": selector }))[ELEMENT]
            .as_str()
            .unwrap()
            .into()
    }

    fn devtools(&self, command: &str, parameters: Value) {
        self.command("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }));
    }

    #[track_caller]
    fn command(&self, path: &str, body: Value) -> Value {
        let request =
            self.agent.post(format!("{}{path}", self.session)).content_type("application/json");
        value_of(request.send(body.to_string()).unwrap())
    }

    fn fetch(&self, path: &str) -> Value {
        value_of(self.agent.get(format!("{}{path}", self.session)).call().unwrap())
    }
}

#[track_caller]
fn value_of(mut answer: ureq::http::Response<ureq::Body>) -> Value {
    let text = answer.body_mut().read_to_string().unwrap();
    assert!(answer.status().is_success(), "{text}");
    serde_json::from_str::<Value>(&text).unwrap()["value"].take()
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
