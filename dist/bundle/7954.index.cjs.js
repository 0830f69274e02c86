"use strict";exports.id=7954,exports.ids=[7954],exports.modules={17954:((A,M,i)=>{i.r(M),i.d(M,{renderJunit:()=>n});var h=i(43489),p=i(15382),u=i(50110),P=i(64312),c=i(39798),E=i(6667),I=i(38003),v=i(66936),L=i(88519),
m=i(83173);const C=500,f=t=>(t/1e3).toFixed(3),_=t=>(0,E.F0)((0,u.$Q)(t,C).replace(/\s+/g," "));function d({result:t,change:e}){if(t.status==="pass")return{};if(!(0,p.DI)(t)){const a=t.status==="skip"?
t.error??"Skipped":`Known failure: ${t.known_failure}`;return{skipped:{"@message":_(a)}}}const s=(0,v.aW)(t,e).flatMap(a=>(0,c.Yj)(a,c.qV)),r={"@message":_((0,v.AX)(t)),"#text":(0,E.F0)(s.join(`
`))};return t.status==="error"?{error:r}:{failure:r}}function D(t){const{result:e}=t;return{"@name":_(e.case_name),"@classname":_(e.file??"mcp-eval"),"@file":e.file&&_(e.file),"@time":f(e.duration_ms),
...d(t),"system-out":(0,E.F0)([...(0,L.PC)(e),...e.notes??[]].join(`
`))||void 0}}function T(t){const e={"@name":"gate","@classname":"mcp-eval","@time":f(0)};if(t.verdict.passed)return{...e,"system-out":(0,P.Pl)(t)};const s=({result:o})=>o!==void 0&&(0,p.DI)(o),a=(0,m.
k)(t,{}).sections.filter(({folded:o,items:l})=>!o&&!l.every(s)).flatMap(o=>(0,c.y9)(o,c.qV));return{...e,failure:{"@message":(0,P.Pl)(t),"#text":(0,E.F0)(a.join(`
`))}}}function W(t){const e=s=>t.filter(r=>r[s]).length;return{"@tests":t.length,"@failures":e("failure"),"@errors":e("error"),"@skipped":e("skipped")}}function n(t){const{not_run:e,started_at:s,ended_at:r}=t.
record,a=e.filter(({reason:O})=>O==="draft").map(({case_name:O})=>({"@name":_(O),"@classname":"mcp-eval","@time":f(0),skipped:{"@message":"Draft"}})),o=[...(0,I.nO)(t).map(D),...a,T(t)],l={"@name":"mc\
p-eval",...W(o),"@time":f(r-s)};return`<?xml version="1.0" encoding="UTF-8"?>
${new h.A({ignoreAttributes:!1,attributeNamePrefix:"@",suppressBooleanAttributes:!1,suppressEmptyNode:!0,format:!0}).build({testsuites:{...l,testsuite:{...l,testcase:o}}}).trim()}
`}}),39798:((A,M,i)=>{i.d(M,{$b:()=>D,XG:()=>f,Yj:()=>T,cE:()=>C,qV:()=>m,wh:()=>_,y9:()=>W});var h=i(57975),p=i(6667),u=i(84097);const P={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},
c=60,E=25,I=200,v=10,L=100,m=(n,t)=>t;function C(n){const{FORCE_COLOR:t}=process.env;return t===void 0?n.isTTY===!0&&n.hasColors():!/^(?:0|false)$/.test(t)}function f(n){return n?(t,e)=>(0,h.styleText)(
P[t],e,{validateStream:!1}):m}function _(n,t){return n.map(e=>{const s=(0,p.jQ)((0,u.Cp)(e));return typeof e=="string"?s:t("name"in e?"strong":"quiet",s)}).join("")}function d(n){return n.map(t=>`  ${t}`)}
function D(n,t){const e=n.map(r=>r.map(a=>_(a,m))),s=(e[0]??[]).map((r,a)=>Math.max(...e.map(o=>o[a]?.length??0)));return e.map((r,a)=>{const o=r.map((l,g)=>l.padEnd(s[g]??0)).join("   ");return a===0?
t("quiet",o.trimEnd()):o.trimEnd()})}function T(n,t){switch(n.kind){case"text":return[_(n.text,t)];case"table":return d(D(n.rows,t));case"code":return(0,u.TV)(n,c).map(e=>`${t("quiet","\u2502")} ${e}`);case"\
file":{const e=(0,u.c0)(n);return e.length<=E&&e.every(r=>r.length<=I)?[t("quiet",`${n.title}:`),...d(e)]:[t("quiet",`${n.title}: in the JSON and HTML reports.`)]}case"diff":return d((0,u.TV)(n,c).map(
e=>{const s=(0,u.gG)(e);return s?t(s,e):e}))}}function W({title:n,tone:t,folded:e,items:s},r){const a=s.slice(0,e?v:L),o=a.flatMap((l,g)=>{const j=(l.details?.()??[]).flatMap(R=>T(R,r)),O=j.length>0&&
g<a.length-1?[""]:[];return[...d([_(l.title,r),...d(j)]),...O]});return a.length<s.length&&o.push(r("quiet",`  and ${s.length-a.length} more, which --format html lists`)),[r(t,e?n:r("strong",n)),...o]}})};
