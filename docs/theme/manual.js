// MkDocs' search reads this global. The gateway allows no inline script, which would usually set it.
var base_url = document.documentElement.dataset.base;

// A result on the page that is open loads nothing, so the results must give way by themselves.
document.getElementById("mkdocs-search-results").addEventListener("click", ({ target }) => {
  if (target.closest("a")) document.getElementById("mkdocs-search-query").value = "";
});
