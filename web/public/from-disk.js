// Browsers load no module, worker or style sheet of ours from a file: address.
// This plain script is all that runs there, so it carries its own words and looks.
if (location.protocol === "file:") {
  const messages = {
    en: [
      "Tavla needs a web server",
      "Browsers do not run this game from a file on disk. Run this command in the folder of this page, then open the address below.",
    ],
    tr: [
      "Tavla için bir web sunucusu gerekli",
      "Tarayıcılar bu oyunu diskteki bir dosyadan çalıştırmaz. Bu sayfanın klasöründe şu komutu çalıştır, sonra aşağıdaki adresi aç.",
    ],
    el: [
      "Το Tavla χρειάζεται διακομιστή ιστού",
      "Οι περιηγητές δεν τρέχουν το παιχνίδι από αρχείο στον δίσκο. Τρέξε αυτή την εντολή στον φάκελο της σελίδας και άνοιξε την παρακάτω διεύθυνση.",
    ],
  };
  const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in messages) ?? "en";
  const [title, advice] = messages[language];
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const main = document.createElement("main");
  main.append(
    element("h1", title),
    element("p", advice),
    element("pre", "python3 -m http.server --bind 127.0.0.1 8000\n\nhttp://127.0.0.1:8000/"),
  );
  main.style.cssText = "max-width: 34rem; margin: 15vh auto; padding: 1rem; font: 1.1rem/1.5 system-ui";
  document.documentElement.lang = language;
  document.body.replaceChildren(main);
}
