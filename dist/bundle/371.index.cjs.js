"use strict";exports.id=371,exports.ids=[371],exports.modules={10371:((w,f,r)=>{r.d(f,{interpretSchema:()=>d});var p=r(26544),u=r(12315);const _=/^(\$\w*ref|allOf|(pattern|additional|unevaluated)?properties|(prefix|additional|unevaluated)?items)$/i;
function d(n,s,a){for(const e of s)e.nullable===!0&&e.type&&(e.type=[e.type,"null"].flat()),delete e.$schema;const l=new p.D(n,a,!1);return e=>{const{errors:o}=l.validate(e),i=o.filter(({keyword:t})=>!_.
test(t)),E=new Set(i.flatMap(t=>t.keyword==="false"?[]:m(t))),c=i.filter(({keyword:t,instanceLocation:v})=>t!=="false"||!E.has(v));return(c.length>0?c:o).map(t=>h(t,e))}}function m({instanceLocation:n}){
return n.split("/").map((s,a,l)=>l.slice(0,a+1).join("/"))}function h({instanceLocation:n,keyword:s,error:a},l){return{path:decodeURI(n.slice(1)),rule:s==="false"?"is not allowed":`breaks \`${s}\`: ${a}`,
value:(0,u.c)(l,n)??null}}})};
