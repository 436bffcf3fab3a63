//! A phone without a browser: it reads the frames as text, and posts what the page would.

use ureq::Agent;
use ureq::http::Response;

use crate::host::wait_for;

pub struct Client {
    pub link: String,
    pub cookies: Vec<String>,
    pub languages: &'static str,
    agent: Agent,
}

/// It never goes through a proxy, and takes any status for an answer.
pub fn agent() -> Agent {
    Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
}

pub fn attribute(html: &str, name: &str) -> String {
    let rest = html.split_once(&format!(" {name}=\"")).map_or("", |(_, rest)| rest);
    rest.split('"').next().unwrap().into()
}

impl Client {
    pub fn open(link: &str) -> Self {
        let mut client =
            Self { link: link.into(), cookies: Vec::new(), languages: "en", agent: agent() };
        let page = client.get("");
        client.keep_cookie(&page);
        client
    }

    pub fn seated(link: &str, name: &str) -> Self {
        let mut client = Self::open(link);
        client.post("sit", name, "");
        client.until("id=\"table\"");
        client
    }

    /// The address and the port.
    pub fn host(&self) -> &str {
        self.link.split('/').nth(2).unwrap()
    }

    pub fn get(&self, path: &str) -> Response<String> {
        let request = self
            .agent
            .get(format!("{}{path}", self.link))
            .header("cookie", self.cookies.join("; "));
        request
            .header("accept-language", self.languages)
            .call()
            .unwrap()
            .map(|mut body| body.read_to_string().unwrap())
    }

    pub fn frame(&self) -> String {
        self.get("/frame?known=").into_body()
    }

    /// Gives the first frame that has this in it.
    #[track_caller]
    pub fn until(&self, wanted: &str) -> String {
        let mut known = String::new();
        wait_for(wanted, || {
            let frame = self.get(&format!("/frame?known={known}")).into_body();
            known = attribute(&frame, "data-version");
            frame.contains(wanted).then_some(frame)
        })
    }

    /// Gives the status.
    pub fn post(&mut self, input: &str, text: &str, stamp: &str) -> u16 {
        let request = self
            .agent
            .post(format!("{}/input", self.link))
            .header("cookie", self.cookies.join("; "));
        let request = request.header("origin", format!("http://{}", self.host()));
        let answer =
            request.send_form([("input", input), ("text", text), ("stamp", stamp)]).unwrap();
        self.keep_cookie(&answer);
        answer.status().as_u16()
    }

    pub fn tap(&mut self, input: &str) {
        let stamp = attribute(&self.frame(), "data-stamp");
        assert_eq!(self.post(input, "", &stamp), 204);
    }

    /// When it is its turn.
    #[track_caller]
    pub fn play(&mut self, input: &str) {
        self.until("own-turn");
        self.tap(input);
    }

    fn keep_cookie<T>(&mut self, answer: &Response<T>) {
        let cookie = answer.headers().get("set-cookie").map(|cookie| cookie.to_str().unwrap());
        self.cookies.extend(cookie.and_then(|cookie| cookie.split(';').next()).map(String::from));
    }
}
