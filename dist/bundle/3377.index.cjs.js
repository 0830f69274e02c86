"use strict";exports.id=3377,exports.ids=[3377],exports.modules={73377:((R,M,r)=>{r.r(M),r.d(M,{renderJunit:()=>s});var T=r(43489),P=r(56147),g=r(2837),E=r(56705),f=r(78953),c=r(6774),h=r(35066),v=r(94849),m=r(73184),
j=r(35286);const C=500,u=t=>(t/1e3).toFixed(3),l=t=>(0,c.F0)((0,g.$Q)(t,C).replace(/\s+/g," "));function D({result:t,change:n}){if(t.status==="pass")return{};if(!(0,P.DI)(t)){const o=t.status==="skip"?
t.error??"Skipped":`Known failure: ${t.known_failure}`;return{skipped:{"@message":l(o)}}}const a=(0,v.aW)(t,n).flatMap(o=>(0,f.Yj)(o,f.qV)),i={"@message":l((0,v.AX)(t)),"#text":(0,c.F0)(a.join(`
`))};return t.status==="error"?{error:i}:{failure:i}}function p(t){const{result:n}=t;return{"@name":l(n.case_name),"@classname":l(n.file??"mcp-eval"),"@file":n.file&&l(n.file),"@time":u(n.duration_ms),
...D(t),"system-out":(0,c.F0)([...(0,m.PC)(n),...n.notes??[]].join(`
`))||void 0}}function I(t){const n={"@name":"gate","@classname":"mcp-eval","@time":u(0)};if(t.verdict.passed)return{...n,"system-out":(0,E.P)(t)};const a=({result:_})=>_!==void 0&&(0,P.DI)(_),o=(0,j.k)(
t,{}).sections.filter(({folded:_,items:d})=>!_&&!d.every(a)).flatMap(_=>(0,f.y9)(_,f.qV));return{...n,failure:{"@message":(0,E.P)(t),"#text":(0,c.F0)(o.join(`
`))}}}function e(t){const n=a=>t.filter(i=>i[a]).length;return{"@tests":t.length,"@failures":n("failure"),"@errors":n("error"),"@skipped":n("skipped")}}function s(t){const{not_run:n,started_at:a,ended_at:i}=t.
record,o=n.filter(({reason:O})=>O==="draft").map(({case_name:O})=>({"@name":l(O),"@classname":"mcp-eval","@time":u(0),skipped:{"@message":"Draft"}})),_=[...(0,h.fT)(t).map(p),...o,I(t)],d={"@name":"mc\
p-eval",...e(_),"@time":u(i-a)};return`<?xml version="1.0" encoding="UTF-8"?>
${new T.A({ignoreAttributes:!1,attributeNamePrefix:"@",suppressBooleanAttributes:!1,suppressEmptyNode:!0,format:!0}).build({testsuites:{...d,testsuite:{...d,testcase:_}}}).trim()}
`}}),78953:((R,M,r)=>{r.d(M,{$b:()=>D,XG:()=>C,Yj:()=>p,cE:()=>j,qV:()=>m,wh:()=>u,y9:()=>I});var T=r(57975),P=r(6774),g=r(61582),E=r(82758);const f={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"\
bold"},c=60,h=10,v=100,m=(e,s)=>s;function j(e){const{FORCE_COLOR:s}=process.env;return s===void 0?e.isTTY===!0&&e.hasColors():!/^(?:0|false)$/.test(s)}function C(e){return e?(s,t)=>(0,T.styleText)(f[s],
t,{validateStream:!1}):m}function u(e,s){return e.map(t=>{const n=(0,P.jQ)((0,g.b6)(t));return typeof t=="string"?n:s("name"in t?"strong":"quiet",n)}).join("")}function l(e){return e.map(s=>`  ${s}`)}
function D(e,s){const t=e.map(a=>a.map(i=>u(i,m))),n=(t[0]??[]).map((a,i)=>Math.max(...t.map(o=>o[i]?.length??0)));return t.map((a,i)=>{const o=a.map((_,d)=>_.padEnd(n[d]??0)).join("   ");return i===0?
s("quiet",o.trimEnd()):o.trimEnd()})}function p(e,s){switch(e.kind){case"text":return[u(e.text,s)];case"table":return l(D(e.rows,s));case"code":return(0,E.K)(e,c).map(t=>`${s("quiet","\u2502")} ${t}`);case"\
diff":return l((0,E.K)(e,c).map(t=>{const n=(0,E.g)(t);return n?s(n,t):t}))}}function I({title:e,tone:s,folded:t,items:n},a){const i=n.slice(0,t?h:v),o=i.flatMap((_,d)=>{const A=(_.details?.()??[]).flatMap(
O=>p(O,a)),L=A.length>0&&d<i.length-1?[""]:[];return[...l([u(_.title,a),...l(A)]),...L]});return i.length<n.length&&o.push(a("quiet",`  and ${n.length-i.length} more, which --format html lists`)),[a(s,
t?e:a("strong",e)),...o]}})};
