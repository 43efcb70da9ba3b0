"""Commands and protocols that take a secret without naming it."""

import regex

from reticent.detect.labelled.values import CONFIDENCE, QUOTED, is_real
from reticent.detect.rules import Rule

_ARGUMENT = rf"""(?:{QUOTED}|(?P<value>[^\s"'`;|<>\p{{Han}}-][^\s"'`;|\p{{Han}}，。]{{0,200}}+))"""
_SAME_COMMAND = r"(?:[^\n|;]|(?<=\\)\n){0,400}?(?<=\s)"
_USER = r"""["']?[\w.@\\%+-]{0,64}+"""
_AFTER_USER = r"""(?P<value>[^\s"'`;|\p{Han}，。]{1,200}+)"""
# For each program, what stands right before the password.
_PROGRAMS = {
    "mysql|mysqldump|mysqladmin|mariadb|7za?|unrar|rar": "-p",
    "sshpass|mongo|mongosh|mongodump|(?:docker|podman|az|oc|cf|registry) login": "-p ?",
    "redis-cli": "-a ",
    "zip|unzip|sqlcmd|bcp|ipmitool|mosquitto_[ps]ub": "-P ?",
    "ldap(?:search|add|modify|whoami)": "-w ",
    "openssl": "(?:-k |-pass(?:in|out)? pass:)",
    "ssh-keygen": "-[NP] ",
    "htpasswd": r"-[A-Za-z]{0,4}b[A-Za-z]{0,4} \S{1,200} \S{1,64} ",
}
_WITH_A_USER = {"curl|https?|xh": "(?:-[A-Za-z]{0,4}[uUa] ?|--(?:proxy-)?(?:user|auth)[ =])"}


def _rule(name: str, pattern: str, privacy_type: str = "Password") -> Rule:
    return Rule(name, privacy_type, regex.compile(pattern), is_real, CONFIDENCE)


def _commands(programs: dict[str, str], value: str) -> str:
    forms = (rf"(?:{names})(?=\s){_SAME_COMMAND}{flag}" for names, flag in programs.items())
    return rf"(?<![\w-])(?:{'|'.join(forms)}){value}"


COMMAND_RULES = (
    _rule("password in a command", _commands(_PROGRAMS, _ARGUMENT)),
    _rule("user and password in a command", _commands(_WITH_A_USER, f"{_USER}:{_AFTER_USER}")),
    _rule(
        "password in PowerShell", rf"(?i:ConvertTo-SecureString(?: -\w{{1,20}}){{0,3}} ){QUOTED}"
    ),
    _rule("password in SQL", rf"(?i:identified (?:with \w{{1,40}} )?by ){QUOTED}"),
    _rule(
        "user and password in a call",
        r"""(?:[Aa]uth ?= ?[(\[]|(?:Auth|Credentials?|\.login|\.authenticate)\()"""
        rf"""["'][^"'\n]{{1,80}}["'], ?{QUOTED}""",
    ),
    _rule(
        "authorization header",
        r"""(?i:authorization["']?[ ]?[:=,][ ]?["']?(?:basic|bearer|token|apikey) )"""
        r"""(?!(?i:token|auth\w*|header|scheme)\b)(?P<value>[\w.~+/=-]{3,4000}+)(?<!\.)""",
        "Token",
    ),
)
